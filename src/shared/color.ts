/** `#rrggbb` or `#rrggbbaa`. */
export type HexColor = string;
/** Straight, display-encoded, from 0 to 1. */
export type Rgb = readonly [number, number, number];
export type Rgba = readonly [number, number, number, number];

export const HEX_COLOR = /^#([\da-f]{6}|[\da-f]{8})$/i;

export function parseColor(color: HexColor): Rgba {
  const channel = (index: number) => parseInt(color.slice(1 + 2 * index, 3 + 2 * index) || 'ff', 16) / 255;
  return [channel(0), channel(1), channel(2), channel(3)];
}

export function parseRgb(color: HexColor): Rgb {
  const [red, green, blue] = parseColor(color);
  return [red, green, blue];
}

export function formatColor(channels: readonly number[]): HexColor {
  const bytes = channels.map((channel) => Math.round(Math.min(1, Math.max(0, channel)) * 255));
  if (bytes[3] === 255) bytes.pop();
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

/** Reads a colour as people type it: any case, with or without `#`, three digits or six. */
export function readTypedColor(text: string): HexColor | undefined {
  const digits = text.trim().toLowerCase().replace(/^#/, '');
  const color = `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
  return HEX_COLOR.test(color) ? color : undefined;
}

/** BT.709 luma, on the same scale as the channels. */
export const lumaOf = (red: number, green: number, blue: number): number =>
  0.2126 * red + 0.7152 * green + 0.0722 * blue;

/** Hexcone HSV, with the hue in degrees. */
export function rgbToHsv([red, green, blue]: Rgb | Rgba): Rgb {
  const value = Math.max(red, green, blue);
  const range = value - Math.min(red, green, blue);
  if (range === 0) return [0, 0, value];
  const sector =
    value === red ? (green - blue) / range : value === green ? 2 + (blue - red) / range : 4 + (red - green) / range;
  return [((sector + 6) % 6) * 60, range / value, value];
}

export function hsvToRgb([hue, saturation, value]: Rgb): Rgb {
  const channel = (offset: number) => {
    const sector = (((offset + hue / 60) % 6) + 6) % 6;
    return value * (1 - saturation * Math.min(1, Math.max(0, Math.min(sector, 4 - sector))));
  };
  return [channel(5), channel(3), channel(1)];
}

/** The degrees between two hues, the short way round. */
export const hueGap = (a: number, b: number): number => Math.abs(((a - b + 540) % 360) - 180);
