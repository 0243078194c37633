// The third step of a frame: waits for all that its plan asks for, at once.
import type { Draft, Frame } from '@/shaders/frames/types';
import { effectCatalog } from '@/shaders/registry';
import { messageOf } from '@/shared/errors';
import type { Id, Layer } from '@/shared/project';
import { fileOf, type FileSource } from '@/shared/sources';
import type { MediaLibrary } from '../../media/library';
import type { FramePlan, PlannedLayer } from '../plan/ask';
import type { Assets } from './assets';
import type { FrameReaders } from './readers';

/** What the engine needs of derived data. */
export interface DerivedData {
  /** A stand-in for a frame of a file, if one at least this dense is at hand. */
  proxyFrame(file: FileSource, time: number, density: number): Promise<Draft | undefined>;
}

export interface Fetchers {
  readonly media: MediaLibrary;
  readonly readers: FrameReaders;
  readonly assets: Assets;
  readonly derived?: DerivedData;
}

export interface Fetched {
  readonly frames: readonly Frame[];
  /** In place of the frames. */
  readonly proxy?: Draft;
  /** Why there are no frames. */
  readonly problem?: string;
  /** By effect id. */
  readonly assets: ReadonlyMap<Id, PromiseSettledResult<unknown>>;
}

async function fetchAssets({ effects }: Layer, assets: Assets): Promise<Fetched['assets']> {
  const fetched = new Map<Id, PromiseSettledResult<unknown>>();
  for (const effect of effects) {
    const record = effectCatalog.get(effect.type);
    const asset = record?.load && effect.enabled && assets.of(effect, record);
    if (asset) fetched.set(effect.id, (await Promise.allSettled([asset]))[0]);
  }
  return fetched;
}

/** A failure becomes the layer's problem, so that no decoder is still busy when the next frame starts. */
export async function fetchFrame({ layers, options }: FramePlan, fetchers: Fetchers): Promise<Map<Id, Fetched>> {
  const { media, readers, assets, derived } = fetchers;

  async function fetchPixels({ layer, frameTimes, source, problem }: PlannedLayer): Promise<Omit<Fetched, 'assets'>> {
    const file = fileOf(layer);
    if (!file || frameTimes.length === 0) return { frames: [], problem };
    const proxy = options.usesProxies ? await derived?.proxyFrame(file, source.time, source.density) : undefined;
    if (proxy) return { frames: [], proxy };
    return { frames: await readers.framesAt(layer.id, await media.open(file), frameTimes, source.density) };
  }

  const fetching = [...layers].map(async ([id, planned]) => {
    const pixels = await fetchPixels(planned).catch((error) => ({ frames: [], problem: messageOf(error) }));
    return [id, { ...pixels, assets: await fetchAssets(planned.layer, assets) }] as const;
  });
  return new Map(await Promise.all(fetching));
}
