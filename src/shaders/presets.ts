// The presets that come with Keystack.
import { readPreset } from '@/shared/format/preset-file';
import type { Preset } from '@/shared/project';
import { effectCatalog } from './registry';

const S_CURVE = [0, 0, 0.25, 0.2, 0.75, 0.81, 1, 1];

/** By name, then by effect type in the order that they run. */
const LOOKS: Record<string, Record<string, object>> = {
  'Teal and Orange': {
    'color-wheels': { liftTint: [-0.35, -0.12], gainTint: [0.12, 0.08] },
    'hue-curves': { hue: [0.08, 0.5, 0.3, 0.56, 0.5, 0.5, 0.64, 0.43, 0.85, 0.5] },
    curves: { master: S_CURVE },
  },
  'Golden Hour': {
    'white-balance': { temperature: 0.5, tint: 0.08 },
    curves: { master: S_CURVE },
    glow: { threshold: 0.7, radius: 60, intensity: 0.35, color: '#ffc880' },
  },
  'Day for Night': {
    hsv: { saturation: 0.45 },
    'white-balance': { temperature: -0.75 },
    exposure: { exposure: -1.9 },
    vignette: { amount: 0.5 },
  },
  'Bleach Bypass': {
    hsv: { saturation: 0.45 },
    curves: { master: [0, 0, 0.25, 0.15, 0.7, 0.8, 1, 1] },
    sharpen: { amount: 0.4 },
  },
  'Faded Film': {
    curves: { master: [0, 0.09, 0.3, 0.29, 0.75, 0.77, 1, 0.94], blue: [0, 0.04, 1, 0.93] },
    hsv: { saturation: 0.8 },
    grain: { amount: 0.15 },
  },
  'Cross Process': { curves: { red: [0, 0, 0.3, 0.22, 0.7, 0.8, 1, 1], green: S_CURVE, blue: [0, 0.16, 1, 0.8] } },
  Punchy: { curves: { master: S_CURVE }, hsv: { saturation: 1.2 }, sharpen: { amount: 0.3 } },
  Noir: {
    colorize: { color: '#808080' },
    curves: { master: [0, 0, 0.3, 0.18, 0.7, 0.8, 1, 1] },
    vignette: {},
    grain: { amount: 0.2, colorful: 0 },
  },
  Sepia: { colorize: { color: '#a27b4e' }, levels: { outBlack: 0.05, outWhite: 0.96 }, vignette: { amount: 0.35 } },
  'Only Red': {
    'selective-hsv': { hueCenter: 180, hueWidth: 310, softness: 0.15, saturationMin: 0, valueMin: 0, saturation: 0 },
  },
  Dream: { glow: { threshold: 0.35, radius: 50, intensity: 0.55 }, exposure: { exposure: -0.2, contrast: 0.92 } },
  Sticker: { outline: { width: 10 }, 'drop-shadow': { offset: [0, 6], radius: 12, opacity: 0.45 } },
  'Neon Edge': {
    outline: { width: 3, color: '#38f5ff' },
    glow: { threshold: 0.9, radius: 24, intensity: 2, color: '#38c8ff' },
  },
  'Sit in the Scene': { 'match-background': {}, 'light-wrap': {} },
};

export const BUILT_IN_PRESETS: readonly Preset[] = Object.entries(LOOKS).map(([name, effects]) =>
  readPreset({ name, effects: Object.entries(effects).map(([type, params]) => ({ type, params })) }, effectCatalog),
);
