// Each export job, as Keystack layers, as an FFmpeg graph and as melt arguments.
import { fileLayer } from '../e2e/support/command.js';
import { copyOf, lutFile, SCREEN, sceneClip, screenClip } from './footage.ts';
import type { Fields } from './measure.ts';

export interface Job {
  readonly height: number;
  readonly layers: readonly Fields[];
  readonly ffmpeg: { readonly inputs: readonly string[]; readonly graph: string };
  readonly melt: readonly string[];
}

const effect = (type: string, params?: Fields) => ({ type, params });

const KEY = {
  effects: [
    effect('chroma-key', { color: `#${SCREEN}`, threshold: 0.35, slope: 0.4 }),
    effect('despill'),
    effect('hsv', { hue: 20, saturation: 1.1 }),
  ],
  ffmpeg: `format=rgba,colorkey=0x${SCREEN}:0.12:0.08,despill,format=yuva420p,hue=h=20:s=1.1`,
  melt: `-attach frei0r.bluescreen0r 0=#${SCREEN} 1=0.3 -attach avfilter.despill -attach avfilter.hue av.h=20 av.s=1.1`.split(
    ' ',
  ),
};

const meltOver = (track: number) => ['-transition', 'frei0r.cairoblend', 'a_track=0', `b_track=${track}`];

function keyOverVideo(height: number, effects = KEY.effects): Job {
  const [scene, screen] = [sceneClip(height), screenClip(height)];
  return {
    height,
    layers: [fileLayer(scene), fileLayer(screen, { effects })],
    ffmpeg: { inputs: [scene, screen], graph: `[1]${KEY.ffmpeg}[keyed];[0][keyed]overlay` },
    melt: [scene, '-track', screen, ...KEY.melt, ...meltOver(1)],
  };
}

function fourKeys(): Job {
  const scene = sceneClip(1080);
  const corners = [
    [0, 0],
    [960, 0],
    [0, 540],
    [960, 540],
  ] as const;
  const screens = corners.map((_, index) => copyOf(screenClip(1080), index));
  const keyed = corners.map((_, index) => `[${index + 1}]scale=960:540,${KEY.ffmpeg}[keyed${index}];`);
  const overlays = corners.map(([x, y], index) => `[keyed${index}]overlay=${x}:${y}`);
  return {
    height: 1080,
    layers: [
      fileLayer(scene),
      ...corners.map(([x, y], index) =>
        fileLayer(screens[index], {
          effects: KEY.effects,
          transform: { position: [x - 480, y - 270], scale: [0.5, 0.5] },
        }),
      ),
    ],
    ffmpeg: {
      inputs: [scene, ...screens],
      graph: `${keyed.join('')}[0]${overlays.reduce((chain, overlay, index) => `${chain}[over${index}];[over${index}]${overlay}`)}`,
    },
    melt: [
      scene,
      ...screens.flatMap((screen) => ['-track', screen, ...KEY.melt]),
      ...corners.flatMap(([x, y], index) => [
        '-transition',
        'composite',
        'a_track=0',
        `b_track=${index + 1}`,
        `geometry=${x}/${y}:960x540`,
      ]),
    ],
  };
}

/** Keystack's effect and parameters, then FFmpeg's nearest filter and its options. */
const gradeSteps = (): [string, Fields, string, Fields][] => [
  ['hsv', { hue: 10, saturation: 1.1 }, 'hue', { h: 10, s: 1.1 }],
  ['exposure', { exposure: 0.2, contrast: 1.05 }, 'eq', { brightness: 0.03, contrast: 1.05 }],
  ['white-balance', { temperature: 0.2 }, 'colorchannelmixer', { rr: 1.05, bb: 0.95 }],
  ['levels', { inBlack: 0.02, inWhite: 0.98 }, 'colorlevels', { rimin: 0.02, gimin: 0.02, bimin: 0.02 }],
  ['curves', { master: [0, 0, 0.25, 0.22, 0.75, 0.78, 1, 1] }, 'curves', { preset: 'medium_contrast' }],
  ['color-wheels', { liftTint: [-0.1, 0], gainTint: [0.1, 0.05] }, 'colorbalance', { bs: 0.05, rh: 0.05 }],
  ['selective-hsv', { hueCenter: 30, saturation: 0.8 }, 'huesaturation', { saturation: -0.2, colors: 'r' }],
  ['colorize', { amount: 0.1 }, 'colorchannelmixer', { rg: 0.04, gr: 0.02 }],
  ['lut', { file: lutFile() }, 'lut3d', { file: lutFile() }],
];

function grade(): Job {
  const [scene, steps] = [sceneClip(1080), gradeSteps()];
  const options = (values: Fields, prefix: string) =>
    Object.entries(values).map(([name, value]) => `${prefix}${name}=${value}`);
  return {
    height: 1080,
    layers: [fileLayer(scene, { effects: steps.map(([type, params]) => effect(type, params)) })],
    ffmpeg: {
      inputs: [scene],
      graph: steps.map(([, , filter, values]) => `${filter}=${options(values, '').join(':')}`).join(),
    },
    melt: [
      scene,
      ...steps.flatMap(([, , filter, values]) => ['-attach', `avfilter.${filter}`, ...options(values, 'av.')]),
    ],
  };
}

export const JOBS: Record<string, () => Job> = {
  key: () => keyOverVideo(1080),
  'four-keys': fourKeys,
  'key-4k': () => keyOverVideo(2160),
  grade,
  'screen-key': () => keyOverVideo(1080, [effect('screen-key')]),
};
