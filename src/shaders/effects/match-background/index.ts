import { meanBy, sortBy } from 'es-toolkit';
import { formatColor, type Rgb } from '@/shared/color';
import { autoColor, fraction } from '@/shared/params';
import { solidColors } from '../../analysis/samples';
import { defineEffect, type Pixels } from '../../core/effect';
import glsl from './match-background.glsl?raw';

/** The darkest and brightest share of a picture, whose mean colours are its black and white. */
const END_SHARE = 0.05;

function blackAndWhite(pictures: Pixels[]) {
  const colors = sortBy(solidColors(pictures), [([red, green, blue]) => red + green + blue]);
  const count = Math.ceil(colors.length * END_SHARE);
  const mean = (some: Rgb[]) => formatColor([0, 1, 2].map((channel) => meanBy(some, (color) => color[channel]!)));
  return count > 0 ? [mean(colors.slice(0, count)), mean(colors.slice(-count))] : undefined;
}

const found = (label: string, isFromBelow = false) =>
  autoColor({ label, help: 'Left out, it is found from the picture.', section: 'more', isFromBelow });

export const matchBackground = defineEffect({
  type: 'match-background',
  label: 'Match Background',
  help: "Moves the subject's blacks, whites and cast towards those of the layers below.",
  category: 'Combine',
  params: {
    blacks: fraction({ label: 'Blacks', help: 'How far the darkest tones move.', initial: 0.7 }),
    whites: fraction({ label: 'Whites', help: 'How far the brightest tones move.', initial: 0.4 }),
    cast: fraction({ label: 'Cast', help: 'How far the colour moves.', initial: 0.4 }),
    subjectBlack: found('Subject black'),
    subjectWhite: found('Subject white'),
    backgroundBlack: found('Scene black', true),
    backgroundWhite: found('Scene white', true),
  },
  keepsAlpha: true,
  isNeutral: (params) => Object.values(params).includes(null),
  analysis: {
    isNeeded: (params) => Object.values(params).includes(null),
    ofShot: ['subjectBlack', 'subjectWhite', 'backgroundBlack', 'backgroundWhite'],
    async find({ sample }) {
      const [subjectBlack = '#000000', subjectWhite = '#ffffff'] = blackAndWhite(await sample('input')) ?? [];
      const [backgroundBlack = subjectBlack, backgroundWhite = subjectWhite] =
        blackAndWhite(await sample('below')) ?? [];
      return { subjectBlack, subjectWhite, backgroundBlack, backgroundWhite };
    },
  },
  glsl,
});
