import type { Picture } from '@/shaders/core/picture';
import type { Rect } from '@/shared/geometry';
import type { Gpu } from '../../engine/gpu/gpu';

const LARGEST_16_BIT = 65_535;

/** Straight RGBA at 16 bits. */
export async function readDeepPixels(gpu: Gpu, picture: Picture, rect: Rect): Promise<Uint16Array<ArrayBuffer>> {
  const floats = await gpu.readFloats(picture, rect);
  const samples = new Uint16Array(floats.length);
  for (let at = 0; at < floats.length; at++) samples[at] = Math.min(1, Math.max(0, floats[at]!)) * LARGEST_16_BIT + 0.5;
  return samples;
}
