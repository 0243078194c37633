import type { Component } from 'vue';
import ColorWheels from './ColorWheels.vue';
import HueCurves from './HueCurves.vue';
import HueRange from './HueRange.vue';
import LevelsHistogram from './LevelsHistogram.vue';
import PaletteEditor from './PaletteEditor.vue';
import PathKeys from './PathKeys.vue';
import ToneCurves from './ToneCurves.vue';

/**
 * By effect type. Each gets `EditorProps` and sits above the node's ordinary rows. An effect needs none: its record
 * is enough for a full set of controls.
 */
export const CUSTOM_EDITORS: Readonly<Record<string, Component>> = {
  'color-wheels': ColorWheels,
  curves: ToneCurves,
  'hue-curves': HueCurves,
  levels: LevelsHistogram,
  mask: PathKeys,
  'palette-swap': PaletteEditor,
  'selective-hsv': HueRange,
};
