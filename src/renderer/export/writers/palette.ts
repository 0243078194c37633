// Exact palettes for a picture's pixels. Nothing here changes a colour.
import type { Size } from '@/shared/geometry';
import { dataViewOf } from '@/shared/bytes';
import type { IndexedPicture } from '../../media/pictures/indexed-png';

const MOST_COLORS = 256;
const CLEAR = 0;

/** All clear pixels look alike, whatever colour they hide. */
function colorAt(pixels: DataView, pixel: number): number {
  const color = pixels.getUint32(4 * pixel);
  return (color & 0xff) === 0 ? CLEAR : color;
}

/** The source's indices with new colours, if each index has become just one colour. The source is stretched to fit. */
export function recolorPalette(
  source: IndexedPicture,
  pixels: Uint8Array,
  { width, height }: Size,
): IndexedPicture | undefined {
  const [view, indices] = [dataViewOf(pixels), new Uint8Array(width * height)];
  const results: (number | undefined)[] = [];
  for (let y = 0, pixel = 0; y < height; y++) {
    const row = Math.floor(((y + 0.5) * source.height) / height) * source.width;
    for (let x = 0; x < width; x++, pixel++) {
      const index = source.indices[row + Math.floor(((x + 0.5) * source.width) / width)]!;
      const color = colorAt(view, pixel);
      if ((results[index] ??= color) !== color) return undefined;
      indices[pixel] = index;
    }
  }
  // A game may know its clear entry by the colour that it hides.
  const palette = source.palette.map((old, index) =>
    results[index] === CLEAR ? old - (old & 0xff) : (results[index] ?? old),
  );
  return { width, height, indices, palette, depth: source.depth };
}

/** Colours come in the order that they are met, after clear, which games look for at index 0. */
export function findPalette(pixels: Uint8Array, { width, height }: Size): IndexedPicture {
  const view = dataViewOf(pixels);
  const colors = new Set<number>();
  for (let pixel = 0; pixel < width * height; pixel++) {
    if (colors.add(colorAt(view, pixel)).size > MOST_COLORS)
      throw new Error(
        `the picture has more than ${MOST_COLORS} colours, so it cannot be an indexed PNG. Export it in full colour.`,
      );
  }
  const palette = colors.delete(CLEAR) ? [CLEAR, ...colors] : [...colors];
  const places = new Map(palette.map((color, index) => [color, index]));
  const indices = new Uint8Array(width * height).map((_, pixel) => places.get(colorAt(view, pixel))!);
  return { width, height, indices, palette, depth: 8 };
}
