import { parseRgb, rgbToHsv, type HexColor } from '@/shared/color';
import { defineEffect, type EffectContext } from '../../core/effect';
import { defineKernel } from '../../core/kernel';
import { draw, type Picture } from '../../core/picture';
import { refineAlpha } from '../../operations/matte';
import { alphaAsGrey } from '../../outputs/finishing';
import { analysis } from './analysis';
import { withinBorder } from './border';
import { params, settingsOf } from './params';
import { screenKeyPictures } from './pipeline';
import statusGlsl from './status.glsl?raw';

type KeyContext = EffectContext<typeof params>;

const HUE_NAMES = ['Red', 'Yellow', 'Green', 'Cyan', 'Blue', 'Magenta'];
const screenName = (color: HexColor) => `${HUE_NAMES[Math.round(rgbToHsv(parseRgb(color))[0] / 60) % 6]} screen`;

function build(context: KeyContext): Picture {
  const { input, inputs, params: values, density } = context;
  if (!values.color) return input;
  const [despeckle, grow, feather] = [values.despeckle * density, values.grow * density, values.softness * density];
  const keyed = withinBorder(context, (inner) => screenKeyPictures(inner, settingsOf(values), inputs).keyed);
  return refineAlpha(keyed, { despeckle, fillHoles: despeckle, grow, feather });
}

export const screenKey = defineEffect({
  type: 'screen-key',
  label: 'Screen Key',
  help: 'Removes a green or blue screen in one step, with its uneven light and its spill.',
  category: 'Key',
  params,
  inputs: {
    garbage: { label: 'Garbage', help: 'Whatever is inside this matte is cleared.', takes: 'matte' },
    core: { label: 'Core', help: 'Whatever is inside this matte stays solid.', takes: 'matte' },
    plate: { label: 'Clean plate', help: 'A shot of the empty screen.', takes: 'picture' },
  },
  summary: ({ color, hasNoScreen }) =>
    color ? screenName(color) : hasNoScreen ? 'No screen found' : 'Looking for the screen',
  isNeutral: ({ color }) => color === null,
  analysis,
  build,
  views: {
    Matte: (context: KeyContext) => alphaAsGrey(build(context), context.input.rect),
    Status: (context: KeyContext) =>
      draw(defineKernel('premultiplied', statusGlsl), context.input.rect, { source: build(context) }),
    'Clean plate': ({ input, inputs, params: values }: KeyContext) =>
      values.color ? screenKeyPictures(input, settingsOf(values), inputs).plate : input,
  },
});
