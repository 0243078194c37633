// Drawn footage for the three jobs. Places are fractions of the picture's sides.
import { clamp } from 'es-toolkit';

export const SHOT = { width: 640, height: 360 };
export const SKIN = [226, 172, 140];
const HAIR = [96, 60, 36];
const STAND = [52, 52, 58];

const blend = (under, over, amount) =>
  under.map((value, channel) => value + (over[channel] - value) * clamp(amount, 0, 1));
/** Coverage of an ellipse, with an edge about one pixel wide. */
const oval = (x, y, [centreX, centreY, radiusX, radiusY]) =>
  0.5 + (1 - Math.hypot((x - centreX) / radiusX, (y - centreY) / radiusY)) * Math.min(radiusX, radiusY);

export function dusk(x, y) {
  let color = blend(blend([38, 52, 98], [190, 108, 110], y / 190), [255, 196, 124], (y - 170) / 90);
  color = blend(color, [255, 240, 200], oval(x, y, [150, 200, 30, 30]));
  [
    [150, 92, 122],
    [92, 64, 106],
    [44, 38, 70],
  ].forEach((hill, index) => {
    const ridge = 235 + index * 38 + 14 * Math.sin(x / 70 + index * 2) + 5 * Math.sin(x / 23 + index);
    color = blend(color, hill, y - ridge);
  });
  return color.map(Math.round);
}

/** Loose strands that thin out away from the head. */
function strands(x, y) {
  const [angle, reach] = [Math.atan2(x - 320, 150 - y), Math.hypot(x - 320, (y - 150) / 1.15)];
  if (Math.abs(angle) > 2 || reach > 100) return 0;
  return (
    Math.max(0, Math.sin(angle * 90 + 5 * Math.sin(angle * 13) + 2 * Math.sin(reach / 6 + angle * 7))) *
    clamp((80 + 8 * Math.sin(angle * 9) - reach) / 24, 0, 0.9)
  );
}

/** Someone in a jacket, swaying before a screen that darkens to the right, with a light stand at 90% across. */
export const presenter =
  ({ screen, jacket, falloff = 0.12, hasLooseHair = false }) =>
  (column, y, frame = 0) => {
    const x = column - 4 * Math.sin(frame / 3);
    let color = screen.map((value) => value * (1 - (falloff * column) / SHOT.width));
    if (Math.abs(column - 576) < 5 && y > 70) color = STAND;
    color = blend(color, STAND, oval(column, y, [576, 70, 26, 18]));
    if (Math.abs(x - 320) > 130) return color.map(Math.round);
    if (hasLooseHair) color = blend(color, HAIR, strands(x, y));
    color = blend(color, HAIR, oval(x, y, [320, 142, 60, 68]));
    color = blend(color, jacket, oval(x, y, [320, 360, 122, 130]));
    color = blend(color, [200, 146, 118], oval(x, y, [320, 222, 22, 32]));
    color = blend(color, SKIN, oval(x, y, [320, 162, 47, 56]));
    color = blend(color, HAIR, oval(x, y, [308, 108, 48, 22]));
    for (const eye of [302, 338]) color = blend(color, [50, 36, 32], oval(x, y, [eye, 158, 4, 5]));
    return blend(color, [150, 72, 70], Math.min(oval(x, y, [320, 186, 15, 11]), y - 188)).map(Math.round);
  };

export const INKS = {
  '.': [255, 0, 255],
  o: [26, 22, 34],
  s: [240, 190, 150],
  h: [196, 200, 210],
  1: [120, 24, 40],
  2: [184, 40, 52],
  3: [232, 84, 84],
};

const BODY = [
  '................',
  '.......o33o.....',
  '......o322o.....',
  '.....oohhooo....',
  '....ohhhhhhho...',
  '....ohhhhhhho...',
  '....ohsosooso...',
  '....ohsssssso...',
  '.....oossssoo...',
  '....o3332222o...',
  '...os33222211so.',
  '...oso322211oso.',
  '....oo221111oo..',
];
const LEGS = [
  ['.....ohhoohho...', '.....ooo..ooo...'],
  ['....ohho..ohho..', '....ooo....ooo..'],
];

export const SHEET = { width: 64, height: 16 };
/** The letter of `INKS` at a pixel of a knight's four walking frames. */
export const knightInk = (x, y) => [...BODY, ...LEGS[(x >> 4) % 2]][y]?.[x % 16] ?? '.';
