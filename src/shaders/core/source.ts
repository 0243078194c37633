import { rectOf, roundOut, type Point, type Size } from '@/shared/geometry';
import type { Params, Values } from '@/shared/params';
import type { SourceSpec } from '@/shared/sources';
import type { Frame, PictureInfo } from '../frames/types';
import type { Picture } from './picture';

export interface SourceContext<P extends Params = Params> {
  readonly params: Values<P>;
  readonly canvas: Size;
  /** For a file that is open. */
  readonly file?: { readonly picture?: PictureInfo; readonly duration?: number };
}

export interface DrawingContext<P extends Params = Params> extends SourceContext<P> {
  /** In layer pixels. */
  readonly size: Size;
  /** Picture pixels for each layer pixel. */
  readonly density: number;
  /** Output pixels for each layer pixel, to a thousandth. Pixel art counts as 1, since it is never averaged. */
  readonly shownAt: number;
  /** Seconds into its file. */
  readonly time: number;
}

export interface Drawn {
  readonly picture: Picture;
  readonly density: number;
}

export interface SourceRecord<P extends Params = Params> extends SourceSpec<P> {
  /** Gives it an item in the Layer menu. */
  readonly newLabel?: string;
  /** In layer pixels. The default is the canvas's. */
  size?(context: SourceContext<P>): Size;
  /** True if it can be drawn finer than its size. */
  isVector?(context: SourceContext<P>): boolean;
  /** The times in its file of the frames that `draw` needs. */
  ask?(context: DrawingContext<P>): readonly number[];
  /** A group and an adjustment have none, since their source is other layers. */
  draw?(context: DrawingContext<P>, frames: readonly Frame[]): Drawn;
  /** The parameters that can apply to it. The default is all. */
  controls?(context: SourceContext<P>): readonly (keyof P & string)[];
  /** Written on its bar in the timeline. */
  caption?(params: Values<P>): string;
  /** Why it will not look as its values ask. Each is a sentence to follow the layer's name. */
  warnings?(params: Values<P>): readonly string[];
  /** The point that stays put when a change of its values changes its size, measured from its centre. */
  origin?(params: Values<P>): Point;
  /** A click anywhere in its box selects it, and not only one on a solid pixel. */
  readonly isHitInBox?: boolean;
}

/** Checks a record against its own parameters, and then forgets them so that all records share one type. */
export const defineSource = <P extends Params>(record: SourceRecord<P>): SourceRecord =>
  record as unknown as SourceRecord;

/** Whole pixels, so that the edge stays solid. */
export const sizeAt = ({ width, height }: Size, density: number): Size =>
  roundOut(rectOf({ width: width * density, height: height * density }));
