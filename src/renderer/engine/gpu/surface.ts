import { RenderTarget, TextureSource } from 'pixi.js';
import type { Upload } from '@/shaders/core/picture';
import type { Size } from '@/shared/geometry';
import type { SamplerKind } from '../fuse/glsl';
import { foldedSize, stripsOf, type Strip } from './strips';
import { UPLOADER_ID, type PendingUpload } from './uploader';

const FORMATS = {
  r8unorm: { bytes: 1, isInteger: false, isFilterable: true },
  rg8unorm: { bytes: 2, isInteger: false, isFilterable: true },
  rgba8unorm: { bytes: 4, isInteger: false, isFilterable: true },
  r16uint: { bytes: 2, isInteger: true, isFilterable: false },
  rgba16uint: { bytes: 8, isInteger: true, isFilterable: false },
  rgba16float: { bytes: 8, isInteger: false, isFilterable: true },
  r32float: { bytes: 4, isInteger: false, isFilterable: false },
  rgba32float: { bytes: 16, isInteger: false, isFilterable: false },
};

export type Format = keyof typeof FORMATS;

export function formatOf({ channels, data }: Upload): Format {
  const samples = data instanceof Uint16Array ? '16uint' : data instanceof Float32Array ? '32float' : '8unorm';
  return ('rgba'.slice(0, channels) + samples) as Format;
}

export const shapeOf = ({ width, height }: Size, format: Format): string => `${width} ${height} ${format}`;

/** A texture that holds one picture. */
export class Surface {
  readonly source: TextureSource<PendingUpload>;
  readonly shape: string;
  readonly bytes: number;
  readonly strips: readonly Strip[];
  readonly sampler: SamplerKind;
  private ownTarget: RenderTarget | undefined;

  constructor(size: Size, format: Format, longestSide: number) {
    const { bytes, isInteger, isFilterable } = FORMATS[format];
    this.source = new TextureSource({
      ...foldedSize(size, longestSide),
      format,
      scaleMode: isFilterable ? 'linear' : 'nearest',
      alphaMode: 'no-premultiply-alpha',
    });
    this.source.uploadMethodId = UPLOADER_ID;
    this.shape = shapeOf(size, format);
    this.bytes = size.width * size.height * bytes;
    this.strips = stripsOf(size, longestSide);
    this.source.resource = { strips: this.strips };
    this.sampler = { isInteger, isFilterable, stripLength: this.strips.length > 1 ? longestSide : undefined };
  }

  get target(): RenderTarget {
    return (this.ownTarget ??= new RenderTarget({ colorTextures: [this.source] }));
  }

  destroy(): void {
    this.ownTarget?.destroy();
    this.source.destroy();
  }
}
