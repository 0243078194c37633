// Independent versions of the colour arithmetic, written from the textbook definitions.
import { clamp } from 'es-toolkit';

export function toHsv([red, green, blue]) {
  const [high, low] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  if (high === low) return [0, 0, high];
  const span = high - low;
  const sector =
    high === red ? (green - blue) / span : high === green ? (blue - red) / span + 2 : (red - green) / span + 4;
  return [(sector * 60 + 360) % 360, span / high, high];
}

export function fromHsv([hue, saturation, value]) {
  const sector = (((hue % 360) + 360) % 360) / 60;
  const part = sector % 1;
  const [p, q, t] = [1, part, 1 - part].map((share) => value * (1 - saturation * share));
  const sectors = [
    [value, t, p],
    [q, value, p],
    [p, value, t],
    [p, q, value],
    [t, p, value],
    [value, p, q],
  ];
  return sectors[Math.floor(sector)].map((channel) => clamp(channel, 0, 1));
}

export function shiftHsv(rgb, degrees, saturation = 1, value = 1) {
  const hsv = toHsv(rgb);
  return fromHsv([hsv[0] + degrees, hsv[1] * saturation, hsv[2] * value]);
}

export const toLight = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
export const fromLight = (light) => (light <= 0.0031308 ? light * 12.92 : 1.055 * light ** (1 / 2.4) - 0.055);

/** A .cube file's text, from a function of RGB. */
export function cubeText(size, grade) {
  const rows = Array.from({ length: size ** 3 }, (_, index) =>
    grade(
      [index % size, Math.floor(index / size) % size, Math.floor(index / size ** 2)].map((step) => step / (size - 1)),
    )
      .map((value) => value.toFixed(6))
      .join(' '),
  );
  return `LUT_3D_SIZE ${size}\n${rows.join('\n')}\n`;
}
