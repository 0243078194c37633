// Models of FFmpeg's colorkey and chromakey filters, each followed by its despill.
import { saturate, type Plate, type Variant } from './plate.ts';

/** Limited-range BT.601 chroma, with the third value left at zero. */
function toChroma(colours: Float32Array): Float32Array {
  const chroma = new Float32Array(colours.length);
  for (let at = 0; at < colours.length; at += 3) {
    const luma = 0.299 * colours[at]! + 0.587 * colours[at + 1]! + 0.114 * colours[at + 2]!;
    chroma[at] = 0.5 + ((224 / 255) * (colours[at + 2]! - luma)) / 1.772;
    chroma[at + 1] = 0.5 + ((224 / 255) * (colours[at]! - luma)) / 1.402;
  }
  return chroma;
}

/** Both filters ramp alpha over the distance to a key, averaged over a kernel. */
function distanceKey(plate: Plate, values: Float32Array, screen: Float32Array, axes: number, reach: number): Variant {
  const { colours, starts, primary, secondary } = plate;
  const kernel = plate.square(reach);
  return {
    size: 7 + axes,
    configure([tolerance, softness, mix, expand, ...rest]) {
      const gains = rest.slice(0, 3).map((share, c) => 4 * share - (c === primary ? 3 : 2));
      const key = Float64Array.from([0, 1, 2], (c) => (c < axes ? saturate(screen[c]! + rest[3 + c]! - 0.5) : 0));
      const distance = (from: Float32Array, at: number) =>
        Math.sqrt(
          ((from[at]! - key[0]!) ** 2 + (from[at + 1]! - key[1]!) ** 2 + (from[at + 2]! - key[2]!) ** 2) / axes,
        );
      // Counted from the screen, so that the search can move the key without losing the black level.
      const similarity = Math.max(0, distance(screen, 0) + 0.2 * tolerance! - 0.05);
      const blend = 0.001 + 0.4 * softness! ** 2;
      const secondaryShare = (1 - mix!) * (1 - expand!);
      return (at, pixel, needsColour) => {
        const start = starts[at]!;
        let sum = 0;
        for (let tap = 0; tap < kernel.length; tap++) sum += distance(values, start + kernel[tap]!);
        pixel[3] = Math.floor(255 * saturate((sum / kernel.length - similarity) / blend));
        if (!needsColour) return;
        const spill = Math.max(
          0,
          colours[start + primary]! - mix! * colours[start]! - secondaryShare * colours[start + secondary]!,
        );
        for (let c = 0; c < 3; c++) pixel[c] = 255 * saturate(colours[start + c]! + gains[c]! * spill);
      };
    },
  };
}

export const colorkey = (plate: Plate) => [distanceKey(plate, plate.colours, plate.screen, 3, 0)];
export const chromakey = (plate: Plate) => [distanceKey(plate, toChroma(plate.colours), toChroma(plate.screen), 2, 1)];
