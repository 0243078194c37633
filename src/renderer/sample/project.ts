import { effectCatalog } from '@/shaders/registry';
import { text } from '@/shaders/sources/text';
import { EASING_PRESETS } from '@/shared/animation';
import { createEffect, createFileSource, createLayer, createSource } from '@/shared/create';
import type { Stored } from '@/shared/params';
import type { Layer } from '@/shared/project';
import { balloonFile, SAMPLE_SIZE, valleyFile } from './pictures';

export const SAMPLE_SETTINGS = { ...SAMPLE_SIZE, fps: 30, duration: 6 };

const effect = (type: string, params?: Stored) => createEffect(effectCatalog.get(type)!, params);

const easing = <T>(from: T, to: T, start: number, end: number) => ({
  keys: [
    { time: start, value: from, easing: EASING_PRESETS.ease },
    { time: end, value: to },
  ],
});

/** A keyed balloon drifts over a valley, under a title. `keep` gives a picture a path. */
export async function createSampleLayers(keep: (file: File) => Promise<string>): Promise<Layer[]> {
  const [valley, balloon] = await Promise.all([valleyFile().then(keep), balloonFile().then(keep)]);
  return [
    createLayer(createFileSource({ path: valley })),
    createLayer(createFileSource({ path: balloon }), {
      transform: { position: easing([-380, -10], [-220, -110], 0, 6), scale: [0.8, 0.8] },
      effects: [
        effect('chroma-key', { color: '#35aa4f', threshold: 0.42, slope: 0.45 }),
        effect('despill'),
        effect('hsv', { hue: easing(0, 200, 2, 5) }),
      ],
    }),
    createLayer(createSource(text, { text: 'Up and away', size: 110, color: '#fff4e0' }), {
      name: 'Title',
      transform: { position: [430, -250] },
    }),
  ];
}
