// Turns pictures into draw calls.
import { sortBy, sumBy } from 'es-toolkit';
import type { RenderTarget, WebGLRenderer } from 'pixi.js';
import type { KernelPicture, Picture, Upload } from '@/shaders/core/picture';
import { copy } from '@/shaders/operations/basic';
import writeColorGlsl from '@/shaders/outputs/write-color.glsl?raw';
import { contains, intersect, isEmpty, type Point, type Rect } from '@/shared/geometry';
import { planPass, type Pass } from '../fuse/pass';
import { bindTarget, uploadNow } from './pixi-internals';
import { Programs } from './programs';
import type { Entry, TextureStore } from './store';
import { formatOf, type Format, type Surface } from './surface';

/** A smaller pass would not win back the time that it takes to compile its values in. */
const LEAST_BAKED_PIXELS = 100_000;

/** A part of a picture, and where its top left goes in the target. */
export interface Region {
  readonly rect: Rect;
  readonly at: Point;
}

export interface PaintOptions {
  /** GLSL that turns the picture into the target's values. */
  readonly writer?: string;
  /** The writer works in blocks of 4 by 2, from (0, 0). */
  readonly isInBlocks?: boolean;
  /** Goes over what the target holds, in place of replacing it. */
  readonly blends?: boolean;
}

export class Painter {
  bakesValues = false;
  private readonly programs: Programs;

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly store: TextureStore,
  ) {
    this.programs = new Programs(renderer);
  }

  /** Draws a picture in its kernel's own alpha form, after whatever it needs as textures. */
  paint(picture: KernelPicture, target: RenderTarget, regions: readonly Region[], options: PaintOptions = {}): void {
    this.withTextures(planPass(picture, options.isInBlocks), (pass, surfaces) =>
      this.run(pass, surfaces, target, regions, options),
    );
  }

  /** Draws a picture, premultiplied, into a texture that is stored under `key`. The caller holds it. */
  paintAs(key: number, picture: Picture, format: Format): Entry {
    const layers = picture.kind === 'stack' ? picture.layers : [picture];
    // Its own texture is taken only once those beneath exist, so a long chain holds two at a time.
    let entry: Entry | undefined;
    try {
      for (const layer of layers) {
        const rect = intersect(layer.rect, picture.rect);
        if (isEmpty(rect)) continue;
        const blends = entry !== undefined;
        this.withTextures(planPass(copy(layer, rect, 'premultiplied') as KernelPicture), (pass, surfaces) => {
          entry ??= this.allocate(key, picture.rect, format, !contains(rect, picture.rect));
          this.run(pass, surfaces, entry.surface.target, regionsIn(entry.surface, picture.rect, rect), { blends });
        });
      }
    } catch (error) {
      this.store.discard(key);
      throw error;
    }
    return entry ?? this.allocate(key, picture.rect, format, true);
  }

  private allocate(key: number, rect: Rect, format: Format, clears: boolean): Entry {
    const entry = this.store.allocate(key, rect, format);
    if (clears) bindTarget(this.renderer, entry.surface.target, true);
    return entry;
  }

  private withTextures(pass: Pass, use: (pass: Pass, surfaces: Surface[]) => void): void {
    const entries = new Map<Picture, Entry>();
    try {
      // Uploads go last, so that they are not held all through the passes before this one.
      for (const texture of sortBy([...pass.textures], [({ kind }) => Number(kind === 'upload')])) {
        entries.set(texture, this.store.hold(texture.key) ?? this.create(texture));
      }
      use(
        pass,
        pass.textures.map((texture) => entries.get(texture)!.surface),
      );
    } finally {
      for (const entry of entries.values()) entry.holders--;
    }
  }

  private create(picture: Picture): Entry {
    if (picture.kind === 'upload') return this.send(picture.key, picture.upload);
    const isInBytes = picture.kind === 'stack' && picture.isInBytes;
    return this.paintAs(picture.key, picture, isInBytes ? 'rgba8unorm' : 'rgba16float');
  }

  private send(key: number, upload: Upload): Entry {
    const entry = this.store.allocate(key, upload, formatOf(upload));
    uploadNow(this.renderer, entry.surface.source, upload);
    return entry;
  }

  private run(
    pass: Pass,
    surfaces: readonly Surface[],
    target: RenderTarget,
    regions: readonly Region[],
    { writer = writeColorGlsl, blends = false }: PaintOptions,
  ): void {
    const isLarge = sumBy(regions, ({ rect }) => rect.width * rect.height) >= LEAST_BAKED_PIXELS;
    const program = this.programs.of(
      pass,
      surfaces.map(({ sampler }) => sampler),
      writer,
      this.bakesValues && isLarge,
    );
    program.setUniforms(pass.uniforms);
    program.setTextures(surfaces);
    program.mesh.blendMode = blends ? 'normal' : 'none';
    program.mesh.state.blend = blends;
    const [perColumn, perRow] = [2 / target.pixelWidth, 2 / target.pixelHeight];
    for (const { rect, at } of regions) {
      program.setUniforms({
        uOrigin: [rect.x - at[0], rect.y - at[1]],
        uQuad: [at[0] * perColumn - 1, at[1] * perRow - 1, rect.width * perColumn, rect.height * perRow],
      });
      this.renderer.render({ container: program.stage, target, clear: false });
    }
    program.setTextures([]);
  }
}

/** Where a part of a picture lies in the picture's texture. */
function regionsIn({ strips }: Surface, whole: Rect, wanted: Rect): Region[] {
  return strips.flatMap(({ part, at }): Region[] => {
    const strip = { ...part, x: whole.x + part.x, y: whole.y + part.y };
    const rect = intersect(strip, wanted);
    return isEmpty(rect) ? [] : [{ rect, at: [at[0] + rect.x - strip.x, at[1] + rect.y - strip.y] }];
  });
}
