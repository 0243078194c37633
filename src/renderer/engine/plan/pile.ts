import { covers, EMPTY, stack, type Picture } from '@/shaders/core/picture';
import { blend } from '@/shaders/operations/blend';
import { isEmpty, unite } from '@/shared/geometry';
import type { BlendMode } from '@/shared/layer-params';

/**
 * Up to this many layers share one shader, which is quickest for a few large ones. More are drawn one by one,
 * each over only its own pixels, and adding or hiding one then compiles nothing.
 */
const MOST_FUSED_LAYERS = 6;

/** Layers as they are laid one on another, from the bottom up. */
export class Pile {
  /** In normal mode, one over the next. */
  private layers: Picture[] = [];
  private rect = EMPTY.rect;
  private isOpaque = false;

  add(picture: Picture, mode: BlendMode = 'normal'): void {
    if (isEmpty(picture.rect)) return;
    if (mode !== 'normal') return this.replace(blend(this.picture, picture, mode));
    if (covers(picture, this.rect)) return this.replace(picture);
    const rect = unite(this.rect, picture.rect);
    this.isOpaque &&= rect.width === this.rect.width && rect.height === this.rect.height;
    this.rect = rect;
    this.layers.push(picture);
  }

  replace(picture: Picture): void {
    [this.layers, this.rect, this.isOpaque] = [[picture], picture.rect, picture.isOpaque];
  }

  get picture(): Picture {
    if (this.layers.length > MOST_FUSED_LAYERS) return stack([...this.layers], this.rect, this.isOpaque);
    return this.layers.reduce((below, above) => blend(below, above), EMPTY);
  }
}
