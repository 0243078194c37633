import { median } from 'es-toolkit';
import { rgbToHsv, type Rgb } from '@/shared/color';
import { solidColors } from '../../analysis/samples';
import { hasScreenHue } from '../../analysis/screen';
import type { Inspection } from '../../core/effect';

const ROWS = 8;
/** Nearer pixels share their chroma and their noise. */
const APART = 3;
/** For noise in three channels, the median distance between two samples over its standard deviation. */
const MEDIAN_DISTANCE = 1.26;

/** The standard deviation of the screen's colour from pixel to pixel. */
export async function measureNoise({ input, read }: Inspection, screen: Rgb): Promise<number> {
  const colors = solidColors([await read(input, { width: input.rect.width, height: ROWS })]);
  const [hue] = rgbToHsv(screen);
  const distances = colors.slice(APART).flatMap((color, index) => {
    const other = colors[index]!;
    const isScreen = hasScreenHue(color, hue) && hasScreenHue(other, hue);
    return isScreen ? Math.hypot(...color.map((value, channel) => value - other[channel]!)) : [];
  });
  return distances.length > 0 ? median(distances) / MEDIAN_DISTANCE : 0;
}
