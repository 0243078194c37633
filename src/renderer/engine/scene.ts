// What planning a frame gives: recipes for the whole picture and for every stage of every layer.
// Nothing is drawn until one of them is shown or read, so the stages cost nothing unless someone looks.
import type { Picture } from '@/shaders/core/picture';
import type { Matrix, Size } from '@/shared/geometry';
import type { Id } from '@/shared/project';

export interface NodeScene {
  /** What enters the node. */
  readonly input: Picture;
  /** What leaves it. */
  readonly picture: Picture;
  /** For masks and selections: a picture whose alpha is the matte. */
  readonly matte?: () => Picture | undefined;
  /** The effect's diagnostic views, by label. */
  readonly views: Readonly<Record<string, () => Picture>>;
  /** Why the effect was left out, such as an unknown type or a missing file. */
  readonly problem?: string;
}

export interface LayerScene {
  /** The size of the source, in layer pixels. */
  readonly size: Size;
  /** From layer pixels to the project's canvas, through any groups. */
  readonly matrix: Matrix;
  /** From the pixels of the pictures below to the project's canvas. */
  readonly toCanvas: Matrix;
  /** The pictures below have this many pixels for each layer pixel. */
  readonly density: number;
  /** By effect id, and `SOURCE_NODE` for the source. */
  readonly nodes: ReadonlyMap<Id, NodeScene>;
  /** After the last effect, before the transform. */
  readonly output: Picture;
  /** The layers beneath, as they lie behind this one. */
  below(): Picture;
  /** Puts one of this layer's pictures where the layer lies in `Scene.picture`. */
  place(picture: Picture): Picture;
  /** Why a placeholder stands in for the source. */
  readonly problem?: string;
}

export interface Scene {
  /** The project's canvas times the scale that was asked for, from (0, 0). */
  readonly picture: Picture;
  /** The layers that show at this moment, and any that were asked for besides. */
  readonly layers: ReadonlyMap<Id, LayerScene>;
  readonly hasProxies: boolean;
}

export interface SceneOptions {
  /** Picture pixels for each canvas pixel. The default is 1. */
  readonly scale?: number;
  /** Lets effects run at the size they are shown, for a faster and slightly softer picture. */
  readonly isDraft?: boolean;
  /** Takes proxies where they exist. It is for pictures that are on show only for a moment. */
  readonly usesProxies?: boolean;
  /** Shows placeholders and leaves out broken effects, where an export would fail. */
  readonly toleratesProblems?: boolean;
  /** Layers to plan even when they are hidden or out of time, for thumbnails and picking. */
  readonly alsoPlan?: readonly Id[];
  /** Leaves out the other layers, so that their frames are not decoded. */
  readonly plansOnlyThose?: boolean;
}
