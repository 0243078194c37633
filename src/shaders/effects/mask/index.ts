import { omit } from 'es-toolkit';
import { determinant, grow, mapPoint, mapVector, roundOut, type Matrix } from '@/shared/geometry';
import { TRANSFORM_PARAMS } from '@/shared/layer-params';
import { choice, number, numbers, point } from '@/shared/params';
import { defineEffect, type EffectContext } from '../../core/effect';
import { defineKernel } from '../../core/kernel';
import { draw, EMPTY } from '../../core/picture';
import { paramUniforms } from '../../core/pixel-effect';
import { solidMatte } from '../../operations/basic';
import { blur, sigmaOf } from '../../operations/blur';
import { INVERT_PARAM, length } from '../common-params';
import combineGlsl from './combine.glsl?raw';
import { isDrawn, mapPath, PATH_STRIDE, shapePicture } from './shape';

const MOST_ANCHORS = 500;
/** A feather draws on the shape this many radii outside the picture. */
const FEATHER_REACH = 1.5;

const mapLength = (length: number, matrix: Matrix) => length * Math.sqrt(Math.abs(determinant(matrix)));

const params = {
  shape: choice({
    label: 'Shape',
    help: 'A box, an oval, or a path drawn with the pen.',
    options: { rectangle: 'Rectangle', ellipse: 'Ellipse', path: 'Pen' },
    initial: 'rectangle',
  }),
  feather: { ...length('Feather', 'Softens the edge.', 0, 200, 1000), carry: mapLength },
  expand: number({
    label: 'Expand',
    help: 'Moves the edge out, or in.',
    initial: 0,
    min: -100,
    max: 100,
    accepts: [-1000, 1000],
    unit: 'px',
    carry: mapLength,
  }),
  invert: INVERT_PARAM,
  combine: choice({
    label: 'Combine',
    help: 'What it does to the mask that it joins.',
    options: { add: 'Add', subtract: 'Subtract', intersect: 'Intersect' },
    initial: 'add',
  }),
  center: point({
    label: 'Centre',
    help: "From the layer's top left.",
    initial: [0, 0],
    unit: 'px',
    section: 'more',
    carry: (at, matrix) => mapPoint(matrix, at),
  }),
  size: point({
    label: 'Size',
    help: 'Of a rectangle or an ellipse.',
    initial: [0, 0],
    unit: 'px',
    section: 'more',
    carry: (size, matrix) => mapVector(matrix, size),
  }),
  rotation: { ...TRANSFORM_PARAMS.rotation, section: 'more' as const },
  path: numbers({
    label: 'Path',
    help: 'For each point: x and y, and then the offsets of its incoming and outgoing handles.',
    initial: [],
    stride: PATH_STRIDE,
    maxLength: PATH_STRIDE * MOST_ANCHORS,
    animated: true,
    carry: mapPath,
    section: 'hidden',
  }),
};

export const mask = defineEffect({
  type: 'mask',
  label: 'Mask',
  help: 'Keeps what is inside a shape. Wired to another node, it gives that node its matte instead.',
  category: 'Matte',
  params,
  isMask: true,
  summary: (values) => (isDrawn(values) ? params.shape.options[values.shape] : 'Not drawn yet'),
  isNeutral: (values) => !isDrawn(values),
  matte({ input: { rect }, params: values, toPicture, previousMask }: EffectContext<typeof params>) {
    const feather = mapLength(values.feather, toPicture);
    const limit = roundOut(grow(rect, feather * FEATHER_REACH));
    const shape = blur(
      shapePicture(omit(values, ['feather', 'invert', 'combine']), toPicture, limit),
      sigmaOf(feather),
      'fade',
    );
    const previous = previousMask ?? (values.combine === 'add' ? EMPTY : solidMatte(rect));
    return draw(defineKernel('premultiplied', combineGlsl), rect, {
      ...paramUniforms(params, values),
      shape,
      previous,
    });
  },
});
