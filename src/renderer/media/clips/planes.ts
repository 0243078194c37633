import type { Size } from '@/shared/geometry';
import { planeSizes, type RawLayout } from '@/shared/raw-frames';
import { gatherRgba, reorderToRgba } from '../samples';
import type { Frame, Plane, RgbaPixels, VideoColor, YuvPixels } from '../types';

/** Views of planes that lie one after another, with no padding. */
export function viewPlanes(
  bytes: Uint8Array,
  size: Size,
  layout: RawLayout,
  color: VideoColor,
): YuvPixels | RgbaPixels {
  const Samples = layout.bitDepth > 8 ? Uint16Array : Uint8Array;
  let offset = bytes.byteOffset;
  const planes = planeSizes(size, layout).map(({ width, height }): Plane => {
    const data = new Samples(bytes.buffer as ArrayBuffer, offset, width * height);
    offset += data.byteLength;
    return { width, height, data };
  }) as [Plane, Plane, Plane];
  if (layout.chroma) return { kind: 'yuv', planes, bitDepth: layout.bitDepth, color };
  return { kind: 'rgba', data: planes[0].data, width: size.width, height: size.height, encoding: color };
}

/** Video that is coded as RGB comes in the planes of 4:4:4, green first. */
export function fromGbrPlanes(pixels: Frame['pixels']): Frame['pixels'] {
  if (pixels.kind !== 'yuv' || pixels.planes[1].width < pixels.planes[0].width) return pixels;
  const [green, blue, red, ...alpha] = pixels.planes;
  const channels = [red, green, blue, ...alpha].map(({ data }) => ({ samples: data, step: 1 }));
  const rgba = { ...gatherRgba(channels, green), encoding: pixels.color };
  if (pixels.bitDepth === 8) return rgba;
  const stretch = 65_535 / (2 ** pixels.bitDepth - 1);
  return { ...rgba, data: rgba.data.map((sample) => Math.min(65_535, sample * stretch + 0.5)) };
}

function layoutOf(format: string): RawLayout | undefined {
  const [, chroma, alpha, depth = '8'] = /^I(420|422|444)(A?)(?:P(\d+))?$/.exec(format) ?? [];
  return chroma ? { chroma: chroma as RawLayout['chroma'], bitDepth: Number(depth), hasAlpha: !!alpha } : undefined;
}

/** Copies decoded frames' own samples into one buffer, which each frame reuses. */
export class PlaneCopier {
  private bytes = new Uint8Array(0);
  private interleaved = new Uint8Array(0);
  private opaqueFrame: VideoFrame | undefined;

  /** Closes the frame, now or at the next call. */
  async take(frame: VideoFrame, color: VideoColor): Promise<Frame['pixels']> {
    this.close();
    const { width, height } = frame.visibleRect!;
    const format: string | null = frame.format;
    if (!format) {
      // A hardware frame can only be uploaded whole.
      this.opaqueFrame = frame;
      return { kind: 'image', image: frame, width, height, encoding: color };
    }
    try {
      if (this.bytes.length !== frame.allocationSize()) this.bytes = new Uint8Array(frame.allocationSize());
      await frame.copyTo(this.bytes);
    } finally {
      frame.close();
    }
    if (format === 'NV12') this.separateChroma(width * height);
    const layout = layoutOf(format === 'NV12' ? 'I420' : format);
    if (layout) return viewPlanes(this.bytes, { width, height }, layout, color);
    reorderToRgba(this.bytes, format);
    return { kind: 'rgba', data: this.bytes, width, height, encoding: color };
  }

  close(): void {
    this.opaqueFrame?.close();
    this.opaqueFrame = undefined;
  }

  private separateChroma(start: number): void {
    const chroma = this.bytes.subarray(start);
    if (this.interleaved.length !== chroma.length) this.interleaved = new Uint8Array(chroma.length);
    const { interleaved } = this;
    interleaved.set(chroma);
    for (let index = 0, count = chroma.length / 2; index < count; index++) {
      chroma[index] = interleaved[2 * index]!;
      chroma[count + index] = interleaved[2 * index + 1]!;
    }
  }
}
