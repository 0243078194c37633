// The parameters of layers, described as effects' are.
import { LIMITS } from './limits';
import { choice, fraction, number, point, toggle } from './params';

/** In GLSL a mode is its index here. */
export const BLEND_MODES = {
  normal: 'Normal',
  darken: 'Darken',
  multiply: 'Multiply',
  'color-burn': 'Colour burn',
  lighten: 'Lighten',
  screen: 'Screen',
  'color-dodge': 'Colour dodge',
  add: 'Add',
  overlay: 'Overlay',
  'soft-light': 'Soft light',
  'hard-light': 'Hard light',
  difference: 'Difference',
  exclusion: 'Exclusion',
  hue: 'Hue',
  saturation: 'Saturation',
  color: 'Colour',
  luminosity: 'Luminosity',
} as const;

export type BlendMode = keyof typeof BLEND_MODES;

const FAR = 1e6;
export const pixels = (label: string, help: string, initial: number, max: number, least = 0) =>
  number({ label, help, initial, min: least, max, accepts: [least, LIMITS.pictureSide], unit: 'px' });

export const LAYER_PARAMS = {
  opacity: fraction({ label: 'Opacity', help: 'How solid the layer is.', initial: 1 }),
  blend: choice({
    label: 'Blend',
    help: 'How the layer mixes with those beneath it.',
    options: BLEND_MODES,
    initial: 'normal',
  }),
  sampling: choice({
    label: 'Sampling',
    help: 'Nearest keeps pixel art crisp.',
    options: { smooth: 'Smooth', nearest: 'Nearest' },
    initial: 'smooth',
  }),
  volume: number({ label: 'Volume', help: 'Loudness.', initial: 1, min: 0, max: 2, accepts: [0, 16], unit: '%' }),
  muted: toggle({ label: 'Mute', help: 'Silences the layer.', initial: false }),
  keepsPitch: toggle({
    label: 'Keep pitch',
    help: "Off, the pitch follows the layer's speed and that of its groups, as on a tape.",
    initial: true,
  }),
};

export const TRANSFORM_PARAMS = {
  position: point({
    label: 'Position',
    help: 'Where the layer lies, in pixels from the canvas centre.',
    initial: [0, 0],
    unit: 'px',
  }),
  scale: point({ label: 'Scale', help: 'A negative scale flips the layer.', initial: [1, 1], unit: '%' }),
  rotation: number({
    label: 'Rotation',
    help: 'Clockwise.',
    initial: 0,
    min: -180,
    max: 180,
    accepts: [-FAR, FAR],
    unit: '°',
  }),
  anchor: point({
    label: 'Anchor',
    help: "The point that the layer scales and turns about, from its source's centre.",
    initial: [0, 0],
    unit: 'px',
  }),
};

const cropSide = (side: string) => pixels(`Crop ${side}`, `Source pixels cut from the ${side}.`, 0, 1000);

export const CROP_PARAMS = {
  left: cropSide('left'),
  top: cropSide('top'),
  right: cropSide('right'),
  bottom: cropSide('bottom'),
};
