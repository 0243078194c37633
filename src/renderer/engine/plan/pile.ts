import { covers, EMPTY, stack, type Picture } from '@/shaders/core/picture';
import { blend } from '@/shaders/operations/blend';
import { isEmpty, unite, type Rect } from '@/shared/geometry';
import type { BlendMode } from '@/shared/layer-params';

/**
 * A few large layers are quickest in one shader, which computes each of them at every pixel. Small or many layers are
 * drawn one by one, each over only its own pixels, and adding or hiding one then compiles nothing.
 */
const FUSED = { mostLayers: 6, leastCover: 0.6 };

const areaOf = ({ width, height }: Rect) => width * height;

/** Layers as they are laid one on another, from the bottom up. */
export class Pile {
  /** In normal mode, one over the next. */
  private layers: Picture[] = [];
  private rect = EMPTY.rect;

  add(picture: Picture, mode: BlendMode = 'normal'): void {
    if (isEmpty(picture.rect)) return;
    if (mode !== 'normal') return this.replace(blend(this.picture, picture, mode));
    if (covers(picture, this.rect)) return this.replace(picture);
    this.rect = unite(this.rect, picture.rect);
    this.layers.push(picture);
  }

  replace(picture: Picture): void {
    [this.layers, this.rect] = [[picture], picture.rect];
  }

  get picture(): Picture {
    const firstStacked = this.layers.findIndex(
      ({ rect }, index) => index === FUSED.mostLayers || areaOf(rect) < areaOf(this.rect) * FUSED.leastCover,
    );
    const [fused, rest] =
      firstStacked < 0 ? [this.layers, []] : [this.layers.slice(0, firstStacked), this.layers.slice(firstStacked)];
    const beneath = fused.reduce((below, above) => blend(below, above), EMPTY);
    const whole = blend(beneath, stack(rest, rest.map(({ rect }) => rect).reduce(unite, EMPTY.rect)));
    return whole.kind === 'kernel' && rest.length > 0 ? { ...whole, inLayers: { beneath, small: rest } } : whole;
  }
}
