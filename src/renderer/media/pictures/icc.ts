// Reads the matrix and curves of an ICC profile (ICC.1:2010, sections 8.3 and 10).
import { attempt, range } from 'es-toolkit';
import { tagAt, dataViewOf } from '@/shared/bytes';
import { LINEAR_SRGB, type ColorSpace, type Curve } from './color-space';

const TAG_TABLE = 128;
const PARAMETER_COUNTS = [1, 3, 4, 5, 7];

const fixedAt = (view: DataView, at: number) => view.getInt32(at) / 65_536;

function readParametricCurve(view: DataView, at: number): Curve {
  const kind = view.getUint16(at + 8);
  const numbers = range(PARAMETER_COUNTS[kind]!).map((index) => fixedAt(view, at + 12 + 4 * index));
  const [gamma = 1, a = 1, b = 0, c = 0, d = 0, e = 0, f = 0] = numbers;
  const power: Curve = (x) => Math.max(0, a * x + b) ** gamma;
  return kind < 3 ? (x) => power(x) + c : (x) => (x >= d ? power(x) + e : c * x + f);
}

function readSampledCurve(view: DataView, at: number): Curve {
  const count = Math.min(view.getUint32(at + 8), view.byteLength);
  const samples = range(count).map((index) => view.getUint16(at + 12 + 2 * index));
  if (count < 2) return (x) => x ** ((samples[0] ?? 256) / 256);
  return (x) => {
    const below = Math.min(count - 2, Math.floor(x * (count - 1)));
    return (samples[below]! + (samples[below + 1]! - samples[below]!) * (x * (count - 1) - below)) / 65_535;
  };
}

function readSpace(profile: Uint8Array): ColorSpace {
  const view = dataViewOf(profile);
  const find = (name: string) => {
    for (let tag = 0, at = TAG_TABLE + 4; tag < view.getUint32(TAG_TABLE) && at < profile.length; tag++, at += 12) {
      if (tagAt(profile, at, 4) === name) return view.getUint32(at + 4);
    }
    throw new Error(`The profile has no ${name}.`);
  };
  const curveAt = (at: number) => (tagAt(profile, at, 4) === 'para' ? readParametricCurve : readSampledCurve)(view, at);
  const isGrey = tagAt(profile, 16, 4) === 'GRAY';
  return {
    toXyz: isGrey
      ? LINEAR_SRGB.toXyz
      : range(3).flatMap((row) => [...'rgb'].map((channel) => fixedAt(view, find(`${channel}XYZ`) + 8 + 4 * row))),
    curves: [...(isGrey ? 'kkk' : 'rgb')].map((channel) => curveAt(find(`${channel}TRC`))),
  };
}

/** Gives nothing for a damaged profile, or one made of tables alone, such as a printer's. */
export const readIccProfile = (profile: Uint8Array): ColorSpace | undefined =>
  attempt(() => readSpace(profile))[1] ?? undefined;
