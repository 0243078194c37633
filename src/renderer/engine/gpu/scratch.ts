import { RenderTarget } from 'pixi.js';
import type { Size } from '@/shared/geometry';
import { shapeOf, Surface, type Format } from './surface';

/** A target that is used again for as long as the same shape is asked for. */
export class Scratch {
  private kept: { shape: string; surfaces: Surface[]; target: RenderTarget } | undefined;

  targetOf(size: Size, format: Format, count: number): RenderTarget {
    const shape = `${shapeOf(size, format)} ${count}`;
    if (this.kept?.shape !== shape) {
      this.kept?.target.destroy();
      for (const surface of this.kept?.surfaces ?? []) surface.destroy();
      const surfaces = Array.from(
        { length: count },
        () => new Surface(size, format, Math.max(size.width, size.height)),
      );
      this.kept = {
        shape,
        surfaces,
        target: new RenderTarget({ colorTextures: surfaces.map(({ source }) => source) }),
      };
    }
    return this.kept.target;
  }

  /** After the context was lost. */
  forget(): void {
    this.kept = undefined;
  }
}
