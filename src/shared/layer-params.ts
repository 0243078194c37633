// The parameters of layers and their sources, described as effects' are.
import { LIMITS } from './limits';
import { choice, color, fraction, number, point, text, toggle } from './params';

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
const pixels = (label: string, help: string, initial: number, max: number, least = 0) =>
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

const AS_FOUND = { auto: 'As found' };
export const SIZE_PARAMS = {
  width: pixels('Width', 'With 0, as wide as the canvas.', 0, 4096),
  height: pixels('Height', 'With 0, as tall as the canvas.', 0, 4096),
};

export const SOURCE_PARAMS = {
  file: {
    matrix: choice({
      label: 'Matrix',
      help: "Overrides the video's colour matrix.",
      options: { ...AS_FOUND, bt709: 'BT.709', bt601: 'BT.601', bt2020: 'BT.2020' },
      initial: 'auto',
    }),
    range: choice({
      label: 'Range',
      help: "Overrides the video's levels.",
      options: { ...AS_FOUND, limited: 'Limited', full: 'Full' },
      initial: 'auto',
    }),
    alpha: choice({
      label: 'Alpha',
      help: 'Overrides how transparency is stored.',
      options: { ...AS_FOUND, straight: 'Straight', premultiplied: 'Premultiplied', ignore: 'Ignore' },
      initial: 'auto',
    }),
  },
  solid: {
    color: color({ label: 'Colour', help: 'The fill.', initial: '#808080', hasAlpha: true }),
    ...SIZE_PARAMS,
  },
  gradient: {
    shape: choice({
      label: 'Shape',
      help: 'Along a line, or outwards from the start.',
      options: { linear: 'Linear', radial: 'Radial' },
      initial: 'linear',
    }),
    from: color({ label: 'From', help: 'The colour at the start.', initial: '#2f4068', hasAlpha: true }),
    to: color({ label: 'To', help: 'The colour at the end.', initial: '#f0a868', hasAlpha: true }),
    start: point({ label: 'Start', help: "From the layer's top left.", initial: [0.5, 0], unit: '%' }),
    end: point({ label: 'End', help: "From the layer's top left.", initial: [0.5, 1], unit: '%' }),
    ...SIZE_PARAMS,
  },
  text: {
    text: text({ label: 'Text', help: 'The words.', initial: 'Title', editor: 'multiline' }),
    font: text({ label: 'Font', help: 'A font installed on this computer.', initial: 'sans-serif', editor: 'font' }),
    size: pixels('Size', 'The height of the letters.', 96, 400, 1),
    bold: toggle({ label: 'Bold', help: 'Heavier letters.', initial: true }),
    italic: toggle({ label: 'Italic', help: 'Slanted letters.', initial: false }),
    color: color({ label: 'Colour', help: 'The fill.', initial: '#ffffff', hasAlpha: true }),
    align: choice({
      label: 'Align',
      help: 'How lines sit against each other.',
      options: { left: 'Left', center: 'Centre', right: 'Right' },
      initial: 'center',
    }),
    lineHeight: number({ label: 'Line height', help: 'Line spacing.', initial: 1.2, min: 0.5, max: 3, unit: '×' }),
    outlineWidth: pixels('Outline', 'The width of a border around the letters.', 0, 40),
    outlineColor: color({ label: 'Outline colour', help: 'The border.', initial: '#000000', hasAlpha: true }),
  },
  group: {
    passesThrough: toggle({
      label: 'Pass through',
      help: 'Members blend with what is beneath the group, until it has effects or a blend mode of its own.',
      initial: true,
    }),
  },
  adjustment: {},
};
