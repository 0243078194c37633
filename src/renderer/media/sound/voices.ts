// Where each file is heard on the timeline, once its groups are taken into account. Places are in samples.
import { clamp } from 'es-toolkit';
import { valueAt } from '@/shared/animation';
import { layerOut } from '@/shared/layer-time';
import { childrenOf, visibleLayers } from '@/shared/layer-tree';
import type { Layer, Project } from '@/shared/project';
import { fileOf } from '@/shared/sources';
import type { MediaLibrary } from '../library';
import { resolveSolo } from '../solo';
import { SAMPLE_RATE, type MediaSource } from '../types';

/** A cut fades over this many samples on each side of it. */
const FADE = 0.004 * SAMPLE_RATE;
/** Keeps a boundary that falls on a sample from being rounded to the next one. */
export const SAMPLE_SLACK = 1e-4;

/** The clock of a list of layers or of a source, and the span in which it is heard. */
interface Passage {
  /** Where its time is 0. It may lie between samples. */
  readonly origin: number;
  /** Its seconds for each second of the timeline. */
  readonly speed: number;
  readonly from: number;
  readonly to: number;
  volumeAt(sample: number): number;
}

export interface Voice extends Passage {
  readonly layer: Layer;
  readonly source: MediaSource;
  /** `from` and `to` lie a fade beyond the layer's cuts. Between these two places nothing fades. */
  readonly unfaded: readonly [from: number, to: number];
  fadeAt(sample: number): number;
}

const sampleFrom = (place: number) => Math.ceil(place - SAMPLE_SLACK);

function passageOf(layer: Layer, parent: Passage, duration?: number): Passage {
  const samplesPerSecond = SAMPLE_RATE / parent.speed;
  const origin = parent.origin + layer.start * samplesPerSecond;
  return {
    origin,
    // Rounded, so that the order in which groups multiply it makes no difference.
    speed: Number((parent.speed * layer.speed).toPrecision(12)),
    from: Math.max(parent.from, sampleFrom(origin + layer.in * samplesPerSecond)),
    to: Math.min(parent.to, sampleFrom(origin + layerOut(layer, duration) * samplesPerSecond)),
    volumeAt: (sample) =>
      parent.volumeAt(sample) * Math.max(0, valueAt(layer.volume, (sample - origin) / samplesPerSecond)),
  };
}

/**
 * A fade out and a fade in at one cut add up to 1, so the pieces of a split layer sound as the whole did.
 * The ends of the file and of the project are not cuts, and stay as they are.
 */
function voiceOf(layer: Layer, source: MediaSource, passage: Passage, projectEnd: number): Voice | undefined {
  const { origin, speed, to } = passage;
  const start = Math.max(0, sampleFrom(origin));
  const from = Math.max(start, passage.from);
  if (from >= to) return undefined;
  const fileEnd = layer.loop ? Infinity : sampleFrom(origin + ((source.info.duration ?? 0) * SAMPLE_RATE) / speed);
  const reachOf = (edge: number) => ([start, fileEnd, projectEnd].includes(edge) ? 0 : FADE);
  const [before, after] = [reachOf(from), reachOf(to)];
  const rise = (distance: number, reach: number) =>
    0.5 + 0.5 * Math.sin((Math.PI / 2) * clamp((distance + 0.5) / reach, -1, 1));
  return {
    ...passage,
    layer,
    source,
    from: Math.max(start, from - Math.max(before, to - from < FADE ? after : 0)),
    to: to + Math.max(after, to - from < FADE ? before : 0),
    unfaded: [from + before, to - after],
    fadeAt: (sample) => rise(sample - from, before) - rise(sample - to, after),
  };
}

/** The voices that are heard between two samples. A file that cannot be opened has none. */
export async function* voicesOf(
  project: Project,
  media: Pick<MediaLibrary, 'open'>,
  first = 0,
  end = Infinity,
): AsyncGenerator<Voice, void> {
  async function* voicesIn(layers: readonly Layer[], parent: Passage): AsyncGenerator<Voice, void> {
    for (const layer of visibleLayers(layers)) {
      const widest = passageOf(layer, parent);
      if (layer.muted || widest.from - FADE >= end || widest.to + FADE <= first) continue;
      yield* voicesIn(childrenOf(layer), widest);
      const file = fileOf(layer);
      const source = file && (await media.open(file).catch(() => undefined));
      if (!source?.info.sound) continue;
      const passage = passageOf(layer, parent, source.info.duration);
      const voice = voiceOf(layer, source, passage, sampleFrom(project.duration * SAMPLE_RATE));
      if (voice && voice.from < end && voice.to > first) yield voice;
    }
  }
  const timeline = { origin: 0, speed: 1, from: 0, to: Infinity, volumeAt: () => 1 };
  yield* voicesIn((await resolveSolo(project, media)).layers, timeline);
}
