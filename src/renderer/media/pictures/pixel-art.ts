// Tells pixel art, which wants Nearest sampling, from small logos and photos, which would be jagged with it.
import type { Frame, MediaSource, RgbaPixels } from '../types';

const LARGEST_SIDE = 256;
const MOST_COLORS = 256;
/** Above this side, plain shapes with few edges are a logo. Below it they may be a tile. */
const LARGEST_PLAIN_SIDE = 64;
const LEAST_EDGES_A_PIXEL = 0.04;
/** A shading ramp gives a few in-between pixels by chance. Antialiasing gives one on most edges. */
const MOST_BLENDS_AN_EDGE = 0.15;
/** In 8-bit levels. */
const ROUNDING = 2;

type Color = readonly number[];

function isBlendOf(color: Color, a: Color, b: Color): boolean {
  const along = (of: Color) => of.reduce((sum, value, at) => sum + (value - a[at]!) * (b[at]! - a[at]!), 0);
  const share = along(color) / along(b);
  const isOnLine = color.every((value, at) => Math.abs(a[at]! + share * (b[at]! - a[at]!) - value) <= ROUNDING);
  return share > 0 && share < 1 && isOnLine;
}

/** Few colours, and edges that go from one to the next with nothing between. */
export function looksLikePixelArt({ data, width, height }: RgbaPixels): boolean {
  if (!(data instanceof Uint8Array)) return false;
  const colors = Array.from({ length: width * height }, (_, index): Color => {
    const [red, green, blue, alpha] = data.subarray(index * 4, index * 4 + 4);
    return [red!, green!, blue!, 255].map((value) => Math.round((value * alpha!) / 255));
  });
  const names = colors.map(String);
  if (new Set(names).size > MOST_COLORS) return false;
  let [edges, blends] = [0, 0];
  for (const [index, color] of colors.entries()) {
    const x = index % width;
    if (x === 0 || names[index] === names[index - 1]) continue;
    edges++;
    if (x < width - 1 && isBlendOf(color, colors[index - 1]!, colors[index + 1]!)) blends++;
  }
  const hasDetail = Math.max(width, height) <= LARGEST_PLAIN_SIDE || edges >= LEAST_EDGES_A_PIXEL * colors.length;
  return hasDetail && blends <= MOST_BLENDS_AN_EDGE * edges;
}

function samplesOf({ pixels }: Frame): RgbaPixels | undefined {
  if (pixels.kind !== 'image') return pixels.kind === 'rgba' ? pixels : undefined;
  const { width, height } = pixels;
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  context.drawImage(pixels.image, 0, 0);
  return { kind: 'rgba', width, height, data: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer) };
}

export async function isPixelArt(source: MediaSource): Promise<boolean> {
  const { picture } = source.info;
  if (!picture || picture.fps || picture.isVector || Math.max(picture.width, picture.height) > LARGEST_SIDE)
    return false;
  const reader = source.openFrames();
  try {
    const samples = samplesOf(await reader.frameAt(0, 1));
    return samples !== undefined && looksLikePixelArt(samples);
  } finally {
    reader.close();
  }
}
