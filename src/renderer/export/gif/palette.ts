// Reduces pixels to a palette. A pixel is one little-endian RGBA word, and 0 is one that is not drawn.
import { quantize, type Palette } from 'gifenc';

/** Index 0 is kept for transparency. */
const MOST_COLOURS = 255;
/** Enough to find a picture's colours, and few enough to be quick. */
const MOST_SAMPLES = 40_000;
/** Passing on all of the error makes flat areas crawl. */
const DIFFUSION = 0.8;

export interface IndexedPicture {
  readonly palette: Palette;
  readonly indices: Uint8Array;
}

const rgbOf = (pixel: number) => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];

/** Pixel art and flat graphics keep their very colours. */
function indexExactly(pixels: Uint32Array): IndexedPicture | undefined {
  const indexOf = new Map([[0, 0]]);
  const indices = new Uint8Array(pixels.length);
  for (let at = 0; at < pixels.length; at++) {
    indices[at] = indexOf.getOrInsert(pixels[at]!, indexOf.size);
    if (indexOf.size > MOST_COLOURS + 1) return undefined;
  }
  return { palette: [...indexOf.keys()].map(rgbOf), indices };
}

function choosePalette(pixels: Uint32Array): Palette {
  const drawn = pixels.filter(Boolean);
  const count = Math.min(drawn.length, MOST_SAMPLES);
  const samples = Uint32Array.from({ length: count }, (_, at) => drawn[Math.floor((at * drawn.length) / count)]!);
  return [[0, 0, 0], ...quantize(new Uint8Array(samples.buffer), MOST_COLOURS)];
}

/** Finds the nearest entry, remembering it for each cell of a 64 × 64 × 64 grid. */
function nearestIn(colours: Int16Array): (red: number, green: number, blue: number) => number {
  const known = new Uint8Array(64 ** 3);
  const search = (red: number, green: number, blue: number) => {
    let [best, least] = [1, Infinity];
    for (let at = 3; at < colours.length; at += 3) {
      const distance =
        3 * (colours[at]! - red) ** 2 + 4 * (colours[at + 1]! - green) ** 2 + 2 * (colours[at + 2]! - blue) ** 2;
      if (distance >= least) continue;
      least = distance;
      best = at / 3;
    }
    return best;
  };
  return (red, green, blue) =>
    (known[((red >> 2) << 12) | ((green >> 2) << 6) | (blue >> 2)] ||= search(red, green, blue));
}

/** Error diffusion with the Sierra Lite weights: half to the right, and a quarter each below and below left. */
function dither(pixels: Uint32Array, width: number, palette: Palette): Uint8Array {
  const colours = Int16Array.from(palette.flat());
  const nearest = nearestIn(colours);
  const indices = new Uint8Array(pixels.length);
  const wanted = new Uint8ClampedArray(3);
  let [errors, errorsBelow] = [new Float32Array(3 * width + 6), new Float32Array(3 * width + 6)];
  for (let row = 0; row < pixels.length; row += width) {
    for (let x = 0, cell = 3; x < width; x++, cell += 3) {
      const pixel = pixels[row + x]!;
      if (pixel === 0) continue;
      for (let channel = 0; channel < 3; channel++)
        wanted[channel] = ((pixel >> (8 * channel)) & 255) + errors[cell + channel]!;
      const index = (indices[row + x] = nearest(wanted[0]!, wanted[1]!, wanted[2]!));
      for (let channel = 0; channel < 3; channel++) {
        const quarter = ((wanted[channel]! - colours[3 * index + channel]!) * DIFFUSION) / 4;
        errors[cell + 3 + channel]! += 2 * quarter;
        errorsBelow[cell + channel]! += quarter;
        errorsBelow[cell - 3 + channel]! += quarter;
      }
    }
    [errors, errorsBelow] = [errorsBelow, errors.fill(0)];
  }
  return indices;
}

export function toIndexed(pixels: Uint32Array, width: number): IndexedPicture {
  const exact = indexExactly(pixels);
  if (exact) return exact;
  const palette = choosePalette(pixels);
  return { palette, indices: dither(pixels, width, palette) };
}
