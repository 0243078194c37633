// Things that a screen shows through, made by procedure.
import { clamp, range } from 'es-toolkit';
import { between, divide, HEIGHT, lerp, multiply, over, planeOf, WIDTH } from './layer.ts';
import type { Layer, Plane, Random } from './layer.ts';
import { createNoise } from './noise.ts';

const ramp = (value: number, from: number, to: number) => clamp((value - from) / (to - from), 0, 1);
const bell = (distance: number, width: number) => Math.exp(-((distance / width) ** 2));
const tinted = (shade: Plane, tint: number[]) => tint.map((gain) => shade.map((level) => gain * level));

export function smoke(random: Random, across: number): Layer {
  const [billows, swirl, light] = [createNoise(random, 5), createNoise(random, 2), createNoise(random, 3)];
  const thickness = between(random, 2, 3);
  const alpha = planeOf((x, y) => {
    const [u, v] = [x / 150, y / 150];
    const reach = bell(x - across * WIDTH, 0.36 * WIDTH) * bell(y - 0.45 * HEIGHT, 0.6 * HEIGHT);
    const density = billows(u + swirl(u, v), v + swirl(u + 20, v + 20)) * reach;
    return 1 - Math.exp(-thickness * Math.max(0, density - 0.14) ** 1.3);
  });
  const [grey, warmth] = [between(random, 0.65, 0.85), between(random, -0.02, 0.02)];
  const shade = planeOf((x, y) => grey + 0.25 * (light(x / 120, y / 120) - 0.5));
  return { colour: tinted(shade, [1 + warmth, 1, 1 - warmth]), alpha };
}

/** Two sheets of white net that hang from above the frame and flare. */
export function veil(random: Random, across: number): Layer {
  const sheet = (length: number): Layer => {
    const [folds, sway] = [createNoise(random, 2), createNoise(random, 2)];
    const [cover, drift] = [between(random, 0.14, 0.22), between(random, -0.25, 0.25)];
    const halfWidth = (y: number) => 130 + 0.4 * y;
    const side = planeOf((x, y) => (x - across * WIDTH - drift * y + 50 * (sway(0, y / 200) - 0.5)) / halfWidth(y));
    const fold = planeOf((_, y, at) => folds(7 * side[at]!, y / 500));
    const alpha = planeOf((_, y, at) => {
      const toHem = Math.min((1 - Math.abs(side[at]!)) * halfWidth(y), length + 60 * fold[at]! - y);
      // Light crosses more net where a fold turns edge-on, and at the doubled hem.
      const layers = 1 + 3 * bell(fold[at]! - 0.5, 0.05) + 2 * bell(toHem, 4);
      return ramp(toHem, 0, 1.5) * (1 - (1 - cover) ** layers);
    });
    return {
      colour: tinted(
        fold.map((depth) => 0.82 + 0.15 * depth),
        [1, 0.99, 0.97],
      ),
      alpha,
    };
  };
  return over(sheet(0.65 * HEIGHT), sheet(0.88 * HEIGHT));
}

/** Tumblers of water, which mirror a studio more strongly towards their outlines. */
export function glasses(random: Random): Layer {
  const tumbler = (across: number): Layer => {
    const studio = createNoise(random, 3);
    const [radius, rim, foot] = [between(random, 70, 105), between(random, 60, 200), HEIGHT - 30];
    const water = lerp(rim, foot, between(random, 0.25, 0.6));
    const shade = planeOf(() => 0);
    const alpha = planeOf((x, y, at) => {
      const halfWidth = radius * lerp(1, 0.8, y / HEIGHT);
      const side = (x - across * WIDTH) / halfWidth;
      if (Math.abs(side) >= 1) return 0;
      const facing = Math.sqrt(1 - side ** 2);
      const arc = 14 * facing;
      const ring = (level: number) => bell(Math.abs(y - level) - arc, 2);
      const inside = ramp(Math.min((1 - Math.abs(side)) * halfWidth, y - rim + arc + 2, foot + arc - y), 0, 1.5);
      const mirrored = studio(4 * Math.asin(side), y / (y > water ? 60 : 250));
      const highlight = bell(side + 0.55, 0.07) * ramp(mirrored, 0.25, 0.55);
      const edges = 0.6 * (ring(rim) + ring(water)) + ramp(y, foot - 40 + arc, foot + arc) * mirrored;
      shade[at] = lerp(lerp(0.08, 0.95, ramp(mirrored, 0.3, 0.7)), 1, highlight);
      return inside * Math.min(1, (y > water ? 0.12 : 0.06) + (1 - facing) ** 2 + edges + highlight);
    });
    return { colour: tinted(shade, [0.98, 1, 1]), alpha };
  };
  return [0.25, 0.5, 0.76].map(tumbler).reduce(over);
}

/** The mean of a layer as it moves sideways: by `atTop` pixels at the top of the frame, and `atBottom` at its foot. */
export function motionBlur({ colour, alpha }: Layer, atTop: number, atBottom: number): Layer {
  const moments = range(64).map((step) => step / 63 - 0.5);
  const smear = (plane: Plane) =>
    planeOf((x, y) => {
      const travel = lerp(atTop, atBottom, y / HEIGHT);
      let sum = 0;
      for (const moment of moments) sum += plane[y * WIDTH + clamp(Math.round(x + moment * travel), 0, WIDTH - 1)]!;
      return sum / moments.length;
    });
  const smeared = smear(alpha);
  return { colour: colour.map((plane) => divide(smear(multiply(plane, alpha)), smeared)), alpha: smeared };
}
