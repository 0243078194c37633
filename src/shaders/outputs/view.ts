import { parseRgb, type HexColor } from '@/shared/color';
import { chain, rectOf, scaling, translation, type Rect, type Size } from '@/shared/geometry';
import { defineKernel } from '../core/kernel';
import { draw, EMPTY, shared, type Picture } from '../core/picture';
import { clip } from '../operations/basic';
import { transform } from '../operations/transform';
import viewGlsl from './view.glsl?raw';

const CHANNELS = ['red', 'green', 'blue', 'alpha'] as const;
const CHECKER = ['#2b2b2b', '#3a3a3a'] as const;
/** From this magnification on, pixels show as squares. */
const SQUARE_PIXELS_FROM = 1.99;

/** Lengths are in device pixels. */
export interface View {
  readonly viewport: Size;
  /** Where the picture's canvas lies in the viewport. */
  readonly frame: Rect;
  /** The picture's canvas, in its own pixels. */
  readonly size: Size;
  readonly channel: 'color' | (typeof CHANNELS)[number];
  readonly backdrop: 'checker' | HexColor;
  readonly checkerSize: number;
  /** Shows another picture to the left of `x`, which is measured in the viewport. */
  readonly wipe?: { readonly picture: Picture; readonly x: number };
}

export function viewOf(
  picture: Picture,
  { viewport, frame, size, channel, backdrop, checkerSize, wipe }: View,
): Picture {
  const zoom = frame.width / size.width;
  const matrix = chain(scaling(zoom, frame.height / size.height), translation(frame.x, frame.y));
  // Panning and zooming must not run the effects again.
  const place = (each: Picture) =>
    transform(shared(clip(each, rectOf(size))), matrix, zoom < SQUARE_PIXELS_FROM ? 'quick' : 'nearest');
  const [dark, light] = backdrop === 'checker' ? CHECKER : [backdrop, backdrop];
  return draw(defineKernel('premultiplied', viewGlsl), rectOf(viewport), {
    picture: place(picture),
    compared: wipe ? place(wipe.picture) : EMPTY,
    uViewportHeight: viewport.height,
    uFrame: [frame.x, frame.y, frame.x + frame.width, frame.y + frame.height],
    uWipeX: wipe?.x ?? 0,
    uChannel: CHANNELS.map((name) => Number(name === channel)),
    uBackdropDark: parseRgb(dark),
    uBackdropLight: parseRgb(light),
    uCheckerSize: checkerSize,
  });
}
