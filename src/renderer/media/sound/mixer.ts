import { clamp } from 'es-toolkit';
import { isTrack, valueAt } from '@/shared/animation';
import { layerOut } from '@/shared/layer-time';
import { childrenOf, visibleLayers } from '@/shared/layer-tree';
import type { Id, Layer, Project } from '@/shared/project';
import { fileOf, isGroup } from '@/shared/sources';
import type { MediaLibrary } from '../library';
import { resolveSolo } from '../solo';
import { SAMPLE_RATE, type MediaSource, type SoundReader, type Stereo } from '../types';
import { resample } from './resample';
import { silence } from './stereo';

/** Volume is read this many samples apart, and ramps in between. */
const VOLUME_STEP = 48;
/** Keeps a boundary that falls on a sample from being rounded to the next one. */
const SAMPLE_SLACK = 1e-4;

/** A run of output samples, on some layer's clock. */
interface Span {
  /** Seconds at the first sample. */
  readonly time: number;
  /** Seconds of this clock for each second of output. */
  readonly speed: number;
  readonly length: number;
}

const timeAt = ({ time, speed }: Span, index: number) => time + (index * speed) / SAMPLE_RATE;

/** The first sample at or after a time. */
const indexAt = (span: Span, time: number) =>
  clamp(Math.ceil(((time - span.time) * SAMPLE_RATE) / span.speed - SAMPLE_SLACK), 0, span.length);

const heardLayers = (layers: readonly Layer[]) => visibleLayers(layers).filter((layer) => !layer.muted);

function addAtVolume(mix: Stereo, offset: number, sound: Stereo, layer: Layer, span: Span): void {
  const step = isTrack(layer.volume) ? VOLUME_STEP : span.length;
  const volumeAt = (index: number) => Math.max(0, valueAt(layer.volume, timeAt(span, index)));
  for (let start = 0; start < span.length; start += step) {
    const volume = volumeAt(start);
    const slope = (volumeAt(start + step) - volume) / step;
    for (let index = start; index < Math.min(span.length, start + step); index++) {
      const gain = volume + slope * (index - start);
      mix[0][offset + index]! += sound[0][index]! * gain;
      mix[1][offset + index]! += sound[1][index]! * gain;
    }
  }
}

/** Mixes a project's sound, for playback and export alike. A file that cannot be opened is silent. */
export class SoundMixer {
  private readonly readers = new Map<Id, { source: MediaSource; reader: SoundReader }>();
  private readonly heard = new Set<Id>();

  constructor(private readonly media: Pick<MediaLibrary, 'open'>) {}

  async hasSound(project: Project): Promise<boolean> {
    return this.hasSoundIn((await resolveSolo(project, this.media)).layers);
  }

  /** Exactly `length` samples from sample `startSample` of the timeline. Calls must not overlap. */
  async mix(project: Project, startSample: number, length: number): Promise<Stereo> {
    this.heard.clear();
    const { layers } = await resolveSolo(project, this.media);
    const mix = await this.mixLayers(layers, { time: startSample / SAMPLE_RATE, speed: 1, length });
    this.closeUnheard();
    return mix;
  }

  close(): void {
    this.heard.clear();
    this.closeUnheard();
  }

  private async hasSoundIn(layers: readonly Layer[]): Promise<boolean> {
    for (const layer of heardLayers(layers)) {
      if ((await this.sourceOf(layer)) || (await this.hasSoundIn(childrenOf(layer)))) return true;
    }
    return false;
  }

  private async sourceOf(layer: Layer): Promise<MediaSource | undefined> {
    const file = fileOf(layer);
    const opened = file && (await this.media.open(file).catch(() => undefined));
    return opened?.info.sound ? opened : undefined;
  }

  private async mixLayers(layers: readonly Layer[], parent: Span): Promise<Stereo> {
    const mix = silence(parent.length);
    for (const layer of heardLayers(layers)) {
      const own = { ...parent, time: parent.time - layer.start };
      const first = indexAt(own, layer.in);
      if (first >= indexAt(own, layer.out ?? Infinity)) continue;
      const source = await this.sourceOf(layer);
      const length = indexAt(own, layerOut(layer, source?.info.duration)) - first;
      if (length <= 0 || (!source && !isGroup(layer))) continue;

      const span = { time: timeAt(own, first), speed: own.speed, length };
      const inner = { time: span.time * layer.speed, speed: span.speed * layer.speed, length };
      const sound = await (source ? this.play(layer, source, inner) : this.mixLayers(childrenOf(layer), inner));
      addAtVolume(mix, first, sound, layer, span);
    }
    return mix;
  }

  /** `span` is on the source's clock, before looping. */
  private async play(layer: Layer, source: MediaSource, span: Span): Promise<Stereo> {
    const reader = this.readerFor(layer.id, source);
    const period = layer.loop ? (source.info.duration ?? Infinity) : Infinity;
    const sound = silence(span.length);
    for (let first = indexAt(span, 0); first < span.length;) {
      const time = timeAt(span, first);
      const loopStart = period === Infinity ? 0 : Math.floor(timeAt(span, first + SAMPLE_SLACK) / period) * period;
      const end = Math.max(first + 1, indexAt(span, loopStart + period));
      const from = (time - loopStart) * SAMPLE_RATE;
      const piece = await resample((start, length) => reader.read(start, length), from, span.speed, end - first);
      sound.forEach((side, index) => side.set(piece[index]!, first));
      first = end;
    }
    return sound;
  }

  private readerFor(id: Id, source: MediaSource): SoundReader {
    this.heard.add(id);
    const open = this.readers.get(id);
    if (open?.source === source) return open.reader;
    open?.reader.close();
    const reader = source.openSound();
    this.readers.set(id, { source, reader });
    return reader;
  }

  private closeUnheard(): void {
    for (const [id, { reader }] of this.readers) {
      if (this.heard.has(id)) continue;
      reader.close();
      this.readers.delete(id);
    }
  }
}
