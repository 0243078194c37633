// Pictures as the planes that encoders take. Left to convert RGBA themselves, they get the colour tags wrong.
import type { Picture } from '@/shaders/core/picture';
import { separateAlpha } from '@/shaders/outputs/separate-alpha';
import type { Size } from '@/shared/geometry';
import type { Gpu } from '../../engine/gpu/gpu';
import type { Nv12 } from '../../engine/gpu/readback';

export const BT709_LIMITED = { primaries: 'bt709', transfer: 'bt709', matrix: 'bt709', fullRange: false } as const;

/** Draws a picture at once, at an even size. The caller closes the frame. */
export type FrameMaker = (picture: Picture) => Promise<VideoFrame>;

const frameOf = (data: Uint8Array, { width, height }: Size, format: VideoPixelFormat, layout: PlaneLayout[]) =>
  new VideoFrame(data, {
    format,
    layout,
    codedWidth: width,
    codedHeight: height,
    colorSpace: BT709_LIMITED,
    timestamp: 0,
  });

export function framesOverBlack(gpu: Gpu, size: Size): FrameMaker {
  const spares: Nv12['data'][] = [];
  return async (picture) => {
    const planes = await gpu.readNv12(picture, size, spares.pop());
    const { data, stride, chromaStride, height } = planes;
    spares.push(data);
    return frameOf(data, planes, 'NV12', [
      { offset: 0, stride },
      { offset: stride * height, stride: chromaStride },
    ]);
  };
}

/** WebCodecs has no NV12 with alpha. Every plane's rows are `stride` bytes, or half of that. */
function toI420A(color: Nv12, alpha: Uint8Array): VideoFrame {
  const { stride, chromaStride, data: nv12 } = color;
  const lumaBytes = stride * color.height;
  const [blueStart, redStart, alphaStart] = [lumaBytes, 1.25 * lumaBytes, 1.5 * lumaBytes];
  const data = new Uint8Array(alphaStart + alpha.length);
  data.set(nv12.subarray(0, lumaBytes));
  for (let index = 0, rowStart = lumaBytes; rowStart < nv12.length; rowStart += chromaStride) {
    for (let at = rowStart; at < rowStart + stride; at += 2, index++) {
      data[blueStart + index] = nv12[at]!;
      data[redStart + index] = nv12[at + 1]!;
    }
  }
  data.set(alpha, alphaStart);
  return frameOf(data, color, 'I420A', [
    { offset: 0, stride },
    { offset: blueStart, stride: stride / 2 },
    { offset: redStart, stride: stride / 2 },
    { offset: alphaStart, stride },
  ]);
}

export function framesWithAlpha(gpu: Gpu, size: Size): FrameMaker {
  return async (picture) => {
    const { color, alpha } = separateAlpha(picture, size);
    return toI420A(...(await Promise.all([gpu.readNv12(color, size), gpu.readPixels(alpha, alpha.rect)])));
  };
}
