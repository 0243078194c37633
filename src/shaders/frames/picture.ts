// Decoded pixels as a picture: fields, colour, alpha, orientation and pixel aspect.
import { chain, IDENTITY, mapRect, rectOf, rotation, scaling, translation, type Size } from '@/shared/geometry';
import { initialValues, type Values } from '@/shared/params';
import { FILE } from '@/shared/sources';
import { defineKernel } from '../core/kernel';
import { BLOCK, draw, drawnOnce, EMPTY, fromUpload, withBlockForm, type Picture } from '../core/picture';
import { transform } from '../operations/transform';
import { deinterlaced, type FieldOfFrame } from './fields';
import headroomGlsl from './headroom.glsl?raw';
import { fullSizeBlocks, halfSizeBlocks } from './packed-planes';
import rgbaGlsl from './rgba.glsl?raw';
import { toDisplay } from './to-display';
import type { Frame, ImagePixels, RgbaPixels, YuvPixels } from './types';
import { yuvToRgb } from './yuv';
import yuvGlsl from './yuv.glsl?raw';

export type Reading = Values<typeof FILE.params> & {
  readonly interlaced?: FieldOfFrame;
  /** It will be shrunk further. */
  readonly isSoft?: boolean;
};

export const AS_FOUND: Reading = initialValues(FILE.params);

const YUV = headroomGlsl + yuvGlsl;
const LARGEST_16_BIT = 65_535;

const isHalfEachWay = ({ planes: [luma, chroma] }: YuvPixels) =>
  luma.width === 2 * chroma.width && luma.height === 2 * chroma.height;

/** Video with half as much chroma each way loses no colour at half size, so effects may run there. */
export const hasHalfSizeChroma = ({ pixels }: Frame): boolean =>
  pixels.kind === 'yuv' && pixels.planes.length === 3 && isHalfEachWay(pixels);

/** One plane of YUV, or all of RGBA. */
function storedSamples({ id, pixels }: Frame, plane: number): Picture {
  if (pixels.kind === 'yuv') return fromUpload({ ...pixels.planes[plane]!, id: `${id} ${plane}`, channels: 1 });
  const data = pixels.kind === 'rgba' ? pixels.data : pixels.image;
  return fromUpload({ id, width: pixels.width, height: pixels.height, channels: 4, data });
}

const samplesOf = (frame: Frame, { interlaced }: Reading, plane = 0) =>
  interlaced ? deinterlaced(frame, interlaced, (each) => storedSamples(each, plane)) : storedSamples(frame, plane);

const alphaFormIn = ({ alpha }: Reading) => (alpha === 'premultiplied' ? alpha : 'straight');

function yuvPicture(frame: Frame, pixels: YuvPixels, how: Reading, step: number): Picture {
  const { planes, bitDepth, color } = pixels;
  const hasAlpha = planes.length > 3 && how.alpha !== 'ignore';
  const [luma, chroma] = planes;
  const [across, down] = [chroma.width < luma.width ? step / 2 : step, chroma.height < luma.height ? step / 2 : step];
  const rect = rectOf({ width: luma.width / step, height: luma.height / step });
  const conversion = yuvToRgb(
    how.matrix === 'auto' ? color.matrix : how.matrix,
    how.range === 'auto' ? color.range : how.range,
    bitDepth,
  );
  const isSoft = step > 1 && Boolean(how.isSoft);
  const constants = { STEP: step, IS_SOFT: isSoft, MATCHES_CHROMA: across === 1 && down === 1, HAS_ALPHA: hasAlpha };
  const plain = draw(
    defineKernel(alphaFormIn(how), YUV, constants),
    rect,
    {
      lumaPlane: samplesOf(frame, how, 0),
      bluePlane: samplesOf(frame, how, 1),
      redPlane: samplesOf(frame, how, 2),
      alphaPlane: hasAlpha ? samplesOf(frame, how, 3) : EMPTY,
      ...conversion,
      uChromaScale: [across, down],
      // Chroma samples sit on the left luma sample of their pair, and between the rows.
      uChromaOffset: [across < 1 ? 0.25 : 0, 0],
    },
    !hasAlpha,
  );
  const isPlain = !hasAlpha && !isSoft && !how.interlaced;
  const packs = isPlain && bitDepth === 8 && isHalfEachWay(pixels) && rect.width % BLOCK.width === 0;
  const inBlocks = step === 1 ? fullSizeBlocks : halfSizeBlocks;
  return toDisplay(packs ? withBlockForm(plain, inBlocks(frame.id, planes, conversion)) : plain, color);
}

function rgbaPicture(frame: Frame, pixels: RgbaPixels | ImagePixels, how: Reading): Picture {
  const isOpaque = !frame.hasAlpha || how.alpha === 'ignore';
  const samples = samplesOf(frame, how);
  const uScale = pixels.kind === 'rgba' && pixels.data instanceof Uint16Array ? 1 / LARGEST_16_BIT : 1;
  const kernel = defineKernel(alphaFormIn(how), rgbaGlsl, { IS_OPAQUE: isOpaque });
  return toDisplay(draw(kernel, samples.rect, { samples, uScale }, isOpaque), pixels.encoding);
}

/** `size` is the displayed size times the density. */
export function framePicture(frame: Frame, how: Reading, size: Size, density: number): Picture {
  const { pixels, orientation } = frame;
  const stored =
    pixels.kind === 'yuv'
      ? yuvPicture(frame, pixels, how, density <= 0.5 && hasHalfSizeChroma(frame) ? 2 : 1)
      : rgbaPicture(frame, pixels, how);
  const turn = orientation
    ? chain(rotation(orientation.rotation), scaling(orientation.mirrored ? -1 : 1, 1))
    : IDENTITY;
  const turned = mapRect(turn, stored.rect);
  const stretch = scaling(size.width / turned.width, size.height / turned.height);
  const matrix = chain(turn, translation(-turned.x, -turned.y), stretch);
  const picture = transform(stored, matrix, density < 1 ? 'quick' : 'smooth');
  // A still is usually shown many times, so it is worth shrinking only once.
  return density < 1 && pixels.kind !== 'yuv' ? drawnOnce(picture) : picture;
}
