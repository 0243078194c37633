// How far a key is from the truth.

export const MEASURES = ['alpha', 'composite'] as const;
export type Measure = (typeof MEASURES)[number];

/** Straight RGBA at 8 bits. */
export type Picture = { width: number; height: number; data: Uint8Array };

/** Writes one pixel's straight RGBA, from 0 to 255. The alpha measure needs no colour. */
export type Keyer = (at: number, pixel: Float64Array, needsColour: boolean) => void;

/** Each pixel's weight is the number of pixels that it stands for. */
export type Sample = { places: Int32Array; weights: Float32Array };

/** Of black, white and magenta, how many are at full level in each channel. The rest are at zero. */
const LIT_BACKDROPS = [2, 1, 2];
const BACKDROPS = 3;

/** Alpha is the mean absolute error × 1000. Composite is the RMS error in 8-bit levels over the three backdrops. */
export function errorOf(measure: Measure, key: Keyer, { data }: Picture, sample?: Sample): number {
  const pixels = data.length / 4;
  const count = sample?.places.length ?? pixels;
  const pixel = new Float64Array(4);
  const isComposite = measure === 'composite';
  let sum = 0;
  for (let index = 0; index < count; index++) {
    const at = sample ? sample.places[index]! : index;
    const weight = sample ? sample.weights[index]! : 1;
    key(at, pixel, isComposite);
    const trueAlpha = data[4 * at + 3]!;
    const excess = pixel[3]! - trueAlpha;
    if (!isComposite) {
      sum += weight * Math.abs(excess);
      continue;
    }
    for (let c = 0; c < 3; c++) {
      const overDark = (pixel[c]! * pixel[3]! - data[4 * at + c]! * trueAlpha) / 255;
      const lit = LIT_BACKDROPS[c]!;
      sum += weight * (lit * (overDark - excess) ** 2 + (BACKDROPS - lit) * overDark ** 2);
    }
  }
  return isComposite ? Math.sqrt(sum / (pixels * 3 * BACKDROPS)) : (1000 * sum) / (255 * pixels);
}

export const keyerOf =
  ({ data }: Picture): Keyer =>
  (at, pixel) => {
    for (let c = 0; c < 4; c++) pixel[c] = data[4 * at + c]!;
  };
