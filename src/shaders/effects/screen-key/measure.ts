// What is measured once for a shot, and stored with it.
import { clamp, median } from 'es-toolkit';
import { lumaOf, type Rgb } from '@/shared/color';
import { colorAt } from '../../analysis/samples';
import type { Pixels } from '../../core/effect';

/** One frame and the key's estimates for it. */
export type Estimates = Readonly<Record<'source' | 'plate' | 'subject' | 'deviation' | 'depth' | 'keyed', Pixels>>;

const channelAt = ({ data }: Pixels, index: number, channel: number) => data[4 * index + channel]! / 255;
const combine = (a: Rgb, b: Rgb, how: (a: number, b: number) => number): Rgb => [
  how(a[0], b[0]),
  how(a[1], b[1]),
  how(a[2], b[2]),
];
const minus = (a: Rgb, b: Rgb, times = 1) => combine(a, b, (x, y) => x - y * times);
const dot = (a: Rgb, b: Rgb) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const ramp = (value: number, [from, to]: readonly [number, number]) => clamp((value - from) / (to - from), 0, 1);

const [NEAR, WIDE, ALPHA] = [0, 2, 3];

function eachInnerPixel(frames: Estimates[], margin: number, visit: (frame: Estimates, index: number) => void): void {
  for (const frame of frames) {
    const { width, height } = frame.source;
    for (let y = margin; y < height - margin; y++)
      for (let x = margin; x < width - margin; x++) visit(frame, y * width + x);
  }
}

const slopeAt = (value: (index: number) => number, index: number, width: number): [number, number] => [
  (value(index + 1) - value(index - 1)) / 2,
  (value(index + width) - value(index - width)) / 2,
];

/** The change in index that goes some pixels downhill. */
function stepDown(value: (index: number) => number, index: number, width: number, pixels: number): number {
  const [right, down] = slopeAt(value, index, width);
  const scale = -pixels / Math.hypot(right, down);
  return Math.round(right * scale) + width * Math.round(down * scale);
}

const EDGE = { share: [0.15, 0.85], near: [0.05, 0.85] } as const;
/** Squared distances in display values, past which a pixel fits the model too badly to count in full. */
const TOLERATED = { misfit: 0.001, variance: 0.002 };
/** The bulge at which edges count as mixed in display values, and in light. Blur and spill keep it below 1. */
const BULGE_RANGE = [0.1, 0.25] as const;

/**
 * From 0 when edges were mixed in display values to 1 when in linear light. Mixing in light bows the path from
 * screen to subject. Chroma subsampling scatters edge pixels far more, but to both sides, so the mean bow survives.
 */
export function measureLinearity(frames: Estimates[]): number {
  let [found, expected] = [0, 0];
  eachInnerPixel(frames, 1, ({ source, plate, subject, deviation, depth }, index) => {
    const near = channelAt(depth, index, NEAR);
    if (near < EDGE.near[0] || near > EDGE.near[1]) return;
    const [screen, own] = [colorAt(plate, index), colorAt(subject, index)];
    const line = minus(own, screen);
    const along = (offset: Rgb) => dot(offset, line) / dot(line, line);
    const offsetAt = (at: number) => minus(colorAt(source, at), screen);
    const share = along(offsetAt(index));
    if (!(share > EDGE.share[0] && share < EDGE.share[1])) return;

    const halfWay = minus(
      combine(screen, own, (a, b) => Math.hypot(a, b) * Math.SQRT1_2),
      screen,
    );
    const [bow, height] = [minus(halfWay, line, along(halfWay)), 4 * share * (1 - share)];
    const misfit = minus(offsetAt(index), line, share);
    const steepness = Math.hypot(...slopeAt((at) => along(offsetAt(at)), index, source.width));
    const weight =
      steepness / (dot(misfit, misfit) + TOLERATED.misfit) / (channelAt(deviation, index, 0) ** 2 + TOLERATED.variance);
    found += weight * height * dot(misfit, bow);
    expected += weight * height * height * dot(bow, bow);
  });
  // Cameras mix light.
  return expected > 0 ? ramp(found / expected, BULGE_RANGE) : 1;
}

const VEIL = { alpha: [0.15, 0.7], near: 0.02, step: 3, shareOfFrame: [0.015, 0.04] } as const;

/** From 0 to 1: whether wide areas away from anything solid are partly clear, as with smoke or a veil. */
export function measureTranslucency(frames: Estimates[], alphaNoise: number): number {
  const veiledShares = frames.map((frame) => {
    let veiled = 0;
    const neighbours = [-1, 0, 1].flatMap((row) => [-1, 0, 1].map((x) => VEIL.step * (row * frame.source.width + x)));
    eachInnerPixel([frame], VEIL.step, ({ keyed, depth }, index) => {
      if (channelAt(keyed, index, ALPHA) === 0 || channelAt(depth, index, NEAR) >= VEIL.near) return;
      // Grain is partly clear too, but not from one pixel to the next.
      const alpha = median(neighbours.map((offset) => channelAt(keyed, index + offset, ALPHA)));
      if (alpha > Math.max(VEIL.alpha[0], alphaNoise) && alpha < VEIL.alpha[1]) veiled++;
    });
    return veiled / (frame.source.width * frame.source.height);
  });
  // One blurred frame is not smoke.
  return frames.length > 0 ? ramp(median(veiledShares), VEIL.shareOfFrame) : 0;
}

/** One pixel in this many is enough. */
const SAMPLED_PIXELS = 53;
const OPEN_SCREEN = { wide: 0.01, step: 3 };
/** For noise in three channels, the median distance between two samples over its standard deviation. */
const MEDIAN_DISTANCE = 1.26;

/** The standard deviation of the colour on the open screen. */
export function measureNoise(frames: Estimates[]): number {
  const distances: number[] = [];
  eachInnerPixel(frames, OPEN_SCREEN.step, ({ source, depth }, index) => {
    if (index % SAMPLED_PIXELS !== 0 || channelAt(depth, index, WIDE) > OPEN_SCREEN.wide) return;
    distances.push(
      Math.hypot(...minus(colorAt(source, index), colorAt(source, index + OPEN_SCREEN.step * source.width))),
    );
  });
  return distances.length > 0 ? median(distances) / MEDIAN_DISTANCE : 0;
}

/** How fast spill grows as the near and the wide surroundings open up. */
const SPILL_REACH = { near: 0.084, wide: 0.69 };
const SPILL = { step: 8, leastAlbedo: 0.06, gain: 1.3, most: 0.35 };
/** Two places that differ by much more than this in brightness, other hue and screen hue are not one surface. */
const ONE_SURFACE = { brightness: 0.03, across: 0.05, along: 0.15 };

/** How much of the screen's light falls on the subject, from how surfaces take on its hue towards their edges. */
export function measureSpill(frames: Estimates[], screen: Rgb): number {
  const screenLight = combine(screen, screen, (a, b) => a * b);
  const tint = minus(screenLight, [1, 1, 1], dot(screenLight, [1, 1, 1]) / 3);
  const otherTint: Rgb = [
    (tint[1] - tint[2]) / Math.sqrt(3),
    (tint[2] - tint[0]) / Math.sqrt(3),
    (tint[0] - tint[1]) / Math.sqrt(3),
  ];

  function surfaceAt(source: Pixels, index: number): Rgb {
    const color = colorAt(source, index);
    const light = combine(color, color, (a, b) => a * b);
    const scale = 1 / (lumaOf(...light) + SPILL.leastAlbedo) / dot(tint, tint);
    return [Math.sqrt(lumaOf(...light)), dot(light, otherTint) * scale, dot(light, tint) * scale];
  }

  let [found, expected] = [0, 0];
  eachInnerPixel(frames, SPILL.step, ({ source, depth, keyed }, index) => {
    const isSolid = (at: number) => channelAt(keyed, at, ALPHA) === 1;
    if (!isSolid(index) || channelAt(depth, index, WIDE) > 0.97) return;
    const openness = (at: number) =>
      -SPILL_REACH.near * channelAt(depth, at, NEAR) - SPILL_REACH.wide * channelAt(depth, at, WIDE);
    const inwards = (pixels: number) => index + stepDown(openness, index, source.width, pixels);
    const inner = inwards(SPILL.step);
    // The last few pixels before the screen hold some of its chroma, which is not spill.
    if (!isSolid(inner) || !isSolid(inwards(-SPILL.step / 2))) return;
    const [brighter, across, along] = minus(surfaceAt(source, index), surfaceAt(source, inner));
    const weight =
      (1 +
        (brighter / ONE_SURFACE.brightness) ** 2 +
        (across / ONE_SURFACE.across) ** 2 +
        (along / ONE_SURFACE.along) ** 2) **
      -2;
    const opener = openness(index) - openness(inner);
    found += weight * opener * along;
    expected += weight * opener * opener;
  });
  return expected > 0 ? clamp((SPILL.gain * found) / expected, 0, SPILL.most) : 0;
}
