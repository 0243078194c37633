import { formatColor, parseColor, type HexColor, type Rgb } from '@/shared/color';
import { findBackdropColor } from '../../analysis/backdrop';
import { solidColors } from '../../analysis/samples';
import type { Pixels } from '../../core/effect';

const LONGEST_DISTANCE = Math.sqrt(3);
const BINS = 128;
const BIN_WIDTH = LONGEST_DISTANCE / BINS;
/** A flat backdrop, as in pixel art, has this share of its cluster at exactly one colour. */
const FLAT_SHARE = 0.9;
/** Below the distance between two neighbouring 8-bit colours. */
const EXACT_THRESHOLD = 0.002;
/** The backdrop's cluster ends where a bin holds less than this share of its peak. */
const CLUSTER_END = 0.03;
/** The share of the subject that may fall inside the fade: mixed edge pixels, mostly. */
const EDGE_SHARE = 0.06;
const NARROWEST_FADE = 0.06;
const WIDEST_FADE = 0.3;

export const findKeyColor = (pictures: Pixels[]): HexColor => formatColor(findBackdropColor(pictures));

/** Puts the fade in the gap between the backdrop's colours and the subject's. */
export function fitKey(pictures: Pixels[], chosen: HexColor | null) {
  const color = chosen ?? findKeyColor(pictures);
  const [red, green, blue] = parseColor(color);
  const distanceOf = (pixel: Rgb) => Math.hypot(pixel[0] - red, pixel[1] - green, pixel[2] - blue);
  const distances = Float32Array.from(solidColors(pictures), distanceOf).sort();

  const counts = new Uint32Array(BINS + 1);
  for (const distance of distances) counts[Math.floor(distance / BIN_WIDTH)]!++;
  const clear = clusterEnd(counts) * BIN_WIDTH;
  const backdrop = distances.filter((distance) => distance < clear);
  if (backdrop.length === 0) return { color };
  if (backdrop[Math.floor(backdrop.length * FLAT_SHARE)]! < EXACT_THRESHOLD && isHardEdged(distances, clear)) {
    return { color, threshold: EXACT_THRESHOLD, slope: 0 };
  }

  const subject = distances.subarray(backdrop.length);
  const subjectStart = subject[Math.floor(subject.length * EDGE_SHARE)] ?? clear;
  const threshold = clear + Math.min(WIDEST_FADE, Math.max(NARROWEST_FADE, subjectStart - clear));
  return { color, threshold: Number(threshold.toFixed(3)), slope: Number((1 - clear / threshold).toFixed(3)) };
}

/** The first bin after the nearest peak that is nearly empty, or a valley before the subject's own peak. */
function clusterEnd(counts: Uint32Array): number {
  let [peak, valley] = [0, 0];
  for (let bin = 0; bin < BINS; bin++) {
    const count = counts[bin]!;
    const isPastValley = counts[valley]! < peak / 3 && count > 2 * counts[valley]!;
    if (isPastValley) return valley;
    if (count > peak) [peak, valley] = [count, bin];
    if (count < counts[valley]!) valley = bin;
    if (count < peak * CLUSTER_END) return bin;
  }
  return BINS;
}

/** Antialiased edges leave many different colours near the backdrop's; pixel art has only its few. */
function isHardEdged(sortedDistances: Float32Array, clear: number): boolean {
  const MOST_NEARBY_COLORS = 8;
  return new Set(sortedDistances.filter((distance) => distance < clear + WIDEST_FADE)).size <= MOST_NEARBY_COLORS;
}
