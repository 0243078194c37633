import { defineEffect } from '../../core/effect';
import glsl from './invert.glsl?raw';

export const invert = defineEffect({
  type: 'invert',
  label: 'Invert',
  help: 'Makes a negative.',
  category: 'Colour',
  params: {},
  keepsAlpha: true,
  glsl,
});
