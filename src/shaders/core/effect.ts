import type { EffectSpec } from '@/shared/effect-spec';
import type { Matrix, Rect, Size } from '@/shared/geometry';
import type { Params, Stored, Values } from '@/shared/params';
import type { Bindings, Picture } from './picture';

/** Straight 8-bit RGBA, top row first. */
export interface Pixels extends Size {
  readonly data: Uint8Array<ArrayBuffer>;
}

/** What an effect is given to make its picture. Pictures are in the layer's own space, times `density`. */
export interface EffectContext<P extends Params = Params, Asset = unknown> {
  readonly params: Values<P>;
  readonly input: Picture;
  /** The side inputs that are wired. A matte is a picture whose alpha holds it. */
  readonly inputs: Readonly<Record<string, Picture | undefined>>;
  /** Picture pixels for each layer pixel. Multiply every length by it, so that a preview looks like the export. */
  readonly density: number;
  /** From layer pixels to picture pixels, for what is drawn on the layer. Only an adjustment's is more than `density`. */
  readonly toPicture: Matrix;
  /** The size of the layer's source, in layer pixels. */
  readonly size: Size;
  /** The bounds of the project's canvas, in picture pixels. */
  readonly frame: Rect;
  /** Seconds of the layer's source, which no trim or change of speed moves. */
  readonly time: number;
  /** The layers beneath this one, as they lie behind it. */
  below(): Picture;
  /** For a mask: the matte of the masks that it joins, to add to or subtract from. */
  readonly previousMask?: Picture;
  /** What `load` made of the effect's file. Undefined until a file is chosen. */
  readonly asset: Asset | undefined;
}

export interface SampleOptions {
  readonly longestSide?: number;
  readonly count?: number;
}

export interface Samplers {
  /**
   * Small pictures from up to `count` moments spread over the layer's length. `input` is what enters the node,
   * `source` the layer before any effect, and `below` what lies behind it. Pixels are picked, never averaged.
   */
  sample(what: 'input' | 'source' | 'below', options?: SampleOptions): Promise<Pixels[]>;
  /** The part of the layer that the project shows. `timeOf` gives a frame's start, in the layer's own time. */
  readonly shot: { readonly frames: number; readonly seconds: number; timeOf(frame: number): number };
  /** Looks at one frame of the shot. Undefined if nothing enters the node there. */
  inspect<Found>(frame: number, look: (inspection: Inspection) => Promise<Found>): Promise<Found | undefined>;
}

/** One frame, as it enters a node. */
export interface Inspection extends Pick<EffectContext, 'input' | 'density' | 'size'> {
  /** Picks pixels from all over the input's rectangle. The default size is small. */
  read(picture: Picture, size?: Size): Promise<Pixels>;
}

export interface AnalysisContext<P extends Params = Params> extends Samplers {
  readonly params: Values<P>;
}

/** Finds parameter values from the picture. They are stored in the project, so the look is repeatable. */
export interface Analysis<P extends Params = Params> {
  /** True while something is left to find. An export finds it first. */
  isNeeded(params: Values<P>): boolean;
  find(context: AnalysisContext<P>): Promise<Partial<Stored<P>>>;
  /** What the Auto button and adding the effect in the editor do, where that is more than `find`. */
  fit?(context: AnalysisContext<P>): Promise<Partial<Values<P>>>;
  /** The parameters that hold only for the shot they were found in. A preset leaves them out. */
  readonly ofShot?: readonly (keyof P & string)[];
  /** Something that the user should be told of the result, such as that no screen was found. */
  notice?(params: Values<P>): string | undefined;
}

interface EffectBase<P extends Params, Asset> extends EffectSpec<P> {
  /** The line under the node's name. Without it, the parameters that differ from their defaults are listed. */
  summary?(params: Values<P>): string;
  /** True when these values change nothing, so the effect is left out. */
  isNeutral?(params: Values<P>): boolean;
  /** Leaves alpha as it is, which lets the engine skip what an opaque layer hides. */
  readonly keepsAlpha?: boolean;
  /** It reads `time`, so its frames differ even where nothing else moves. */
  readonly changesWithTime?: boolean;
  /** How far from a pixel it reads, in layer pixels: by blurring, and by shifting or spreading. */
  reach?(params: Values<P>): { readonly soft?: number; readonly hard?: number };
  readonly analysis?: Analysis<P>;
  /** Turns the text of the effect's file parameter into its asset. */
  load?(text: string): Asset;
  /** A matte that side inputs take from this node in place of its alpha. */
  matte?(context: EffectContext<P, Asset>): Picture;
  /** Diagnostic pictures for the viewer, by label. */
  readonly views?: Readonly<Record<string, (context: EffectContext<P, Asset>) => Picture>>;
}

/** Each pixel depends on that pixel alone, so the effect fuses with its neighbours. */
export interface PixelEffect<P extends Params = Params, Asset = unknown> extends EffectBase<P, Asset> {
  /**
   * Defines `vec4 apply(vec4 color)` on straight colour. A uniform named after a parameter (`uHue` for `hue`)
   * gets its value: a colour as vec3, a toggle as bool, a choice as its int index.
   */
  readonly glsl: string;
  /** It is given video's values above white, to bring back or to pass on. Any other gets them clipped. */
  readonly takesHighlights?: boolean;
  /** It singles out exact colours, which would fall between the entries of a LUT. */
  readonly matchesExactColors?: boolean;
  /** Values for any other uniforms and textures that the GLSL declares. */
  bind?(context: Pick<EffectContext<P, Asset>, 'params' | 'asset'>): Bindings;
}

/** Builds its picture from any kernels. */
export interface PictureEffect<P extends Params = Params, Asset = unknown> extends EffectBase<P, Asset> {
  build(context: EffectContext<P, Asset>): Picture;
}

/** Makes only a matte, over the rectangle of its input. */
export interface MaskEffect<P extends Params = Params> extends EffectBase<P, unknown> {
  readonly isMask: true;
  matte(context: EffectContext<P>): Picture;
}

export type EffectRecord<P extends Params = Params, Asset = unknown> =
  PixelEffect<P, Asset> | PictureEffect<P, Asset> | MaskEffect<P>;

/** Checks a record against its own parameters, and then forgets them so that all records share one type. */
export const defineEffect = <P extends Params, Asset = never>(record: EffectRecord<P, Asset>): EffectRecord =>
  record as unknown as EffectRecord;
