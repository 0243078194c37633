// Converts RGB to sRGB, for the pictures that Chromium does not decode.
import { range } from 'es-toolkit';
import type { RgbaPixels } from '../types';

/** Three rows of three. */
type Matrix = readonly number[];
export type Curve = (encoded: number) => number;

export interface ColorSpace {
  /** From linear RGB to XYZ under D50, as in an ICC profile. */
  readonly toXyz: Matrix;
  /** To linear light, for red, green and blue. */
  readonly curves: readonly Curve[];
}

const decodeSrgb: Curve = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
const encodeSrgb: Curve = (light) => (light <= 0.0031308 ? light * 12.92 : 1.055 * light ** (1 / 2.4) - 0.055);
const unchanged: Curve = (value) => value;

const XYZ_TO_SRGB = [
  3.1338561, -1.6168667, -0.4906146, -0.9787684, 1.9161415, 0.033454, 0.0719453, -0.2289914, 1.4052427,
];

export const LINEAR_SRGB: ColorSpace = {
  toXyz: [0.4360747, 0.3850649, 0.1430804, 0.2225045, 0.7168786, 0.0606169, 0.0139322, 0.0971045, 0.7141733],
  curves: [unchanged, unchanged, unchanged],
};

const withSrgbCurves = (toXyz: Matrix): ColorSpace => ({ toXyz, curves: [decodeSrgb, decodeSrgb, decodeSrgb] });

/** By their code in ITU-T H.273: BT.2020 and Display P3. */
export const SPACES_BY_PRIMARIES: Record<number, ColorSpace> = {
  9: withSrgbCurves([0.67346, 0.16566, 0.1251, 0.27903, 0.67534, 0.04563, -0.00193, 0.02998, 0.79716]),
  12: withSrgbCurves([0.5151, 0.29197, 0.15715, 0.24118, 0.69224, 0.06658, -0.00105, 0.04188, 0.78438]),
};

const multiply = (a: Matrix, b: Matrix): Matrix =>
  range(9).map((at) => range(3).reduce((sum, k) => sum + a[at - (at % 3) + k]! * b[3 * k + (at % 3)]!, 0));

/** The many profiles that stand for sRGB differ by less than this. */
const SAME_SPACE = 0.002;

const isSrgb = (toSrgb: Matrix, curves: readonly Curve[]) =>
  toSrgb.every((weight, at) => Math.abs(weight - (at % 4 === 0 ? 1 : 0)) < SAME_SPACE) &&
  curves.every((curve) =>
    [0.03, 0.2, 0.5, 0.8].every((value) => Math.abs(encodeSrgb(curve(value)) - value) < SAME_SPACE),
  );

const ENCODING_STEPS = 4096;

/** Encodes light from 0 to 1 by a table, which is several times quicker than the power. */
function tabledEncoder(): Curve {
  const table = Float32Array.from({ length: ENCODING_STEPS + 2 }, (_, step) => encodeSrgb(step / ENCODING_STEPS));
  return (light) => {
    const place = (light > 0 ? Math.min(1, light) : 0) * ENCODING_STEPS;
    const below = place | 0;
    return table[below]! + (table[below + 1]! - table[below]!) * (place - below);
  };
}

/** Beyond this a half-float texture would hold infinity. */
const BRIGHTEST = 65_000;

/** Converts straight RGBA in place. Integers are clipped to sRGB; floating-point samples keep what is over white. */
export function convertToSrgb(data: RgbaPixels['data'], fullScale: number, { toXyz, curves }: ColorSpace): void {
  const m = multiply(XYZ_TO_SRGB, toXyz);
  if (isSrgb(m, curves)) return;
  const isFloat = fullScale === 1;
  const tables = curves.map((curve) => Float32Array.from({ length: fullScale + 1 }, (_, v) => curve(v / fullScale)));
  const encode = tabledEncoder();
  const load = (at: number, channel: number) => {
    const sample = data[at + channel]!;
    return isFloat ? Math.min(BRIGHTEST, sample || 0) : tables[channel]![sample]!;
  };
  const store = (light: number) =>
    isFloat ? (light > 1 ? encodeSrgb : encode)(light) : encode(light) * fullScale + 0.5;
  for (let at = 0; at < data.length; at += 4) {
    const red = load(at, 0);
    const green = load(at, 1);
    const blue = load(at, 2);
    data[at] = store(m[0]! * red + m[1]! * green + m[2]! * blue);
    data[at + 1] = store(m[3]! * red + m[4]! * green + m[5]! * blue);
    data[at + 2] = store(m[6]! * red + m[7]! * green + m[8]! * blue);
  }
}
