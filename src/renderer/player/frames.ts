// Gets the viewer its pictures: from graphics memory, from the disk cache, or from the engine.
import { noop, range } from 'es-toolkit';
import QuickLru from 'quick-lru';
import { draftPicture } from '@/shaders/frames/stand-ins';
import { rectOf, type Rect } from '@/shared/geometry';
import type { Id } from '@/shared/project';
import { momentOfFrame } from '@/shared/time';
import type { FramePlan } from '../engine/plan/ask';
import { scaledSize } from '../engine/plan/compose';
import type { Scene } from '../engine/scene';
import { draftKey, type Reel, type Services } from './reel';
import { shownPicture, type Inspection, type ShownPicture } from './shown-picture';
import { looped } from './transport';

const FRAMES_READ_AHEAD = 3;
/** The engine's budget decides how many are kept. This only bounds the list of those that once were. */
const MOST_LISTED = 5000;

export interface Drawn extends ShownPicture {
  /** The canvas, in the picture's pixels. */
  readonly frame: Rect;
  readonly scale: number;
  readonly quality: Quality;
  /** Why a node was left out, by its id. */
  readonly problems: ReadonlyMap<Id, string>;
}

/** Worst first. `passing` may be made of proxies or come from the disk, and `draft` runs effects at the size shown. */
const QUALITIES = ['passing', 'draft', 'full'] as const;
export type Quality = (typeof QUALITIES)[number];

export interface FrameRequest {
  readonly frame: number;
  readonly quality: Quality;
  readonly scale: number;
  /** The scale at which frames are rendered ahead. */
  readonly cachedScale: number;
  /** The share of that scale at which they are shown. */
  readonly cachedResolution: number;
  /** The frames that go by for each one played, or 0. */
  readonly speed: number;
  readonly inspection: Inspection | undefined;
  /** False for a picture that will not be wanted again, such as a step of a drag. */
  readonly isWorthKeeping: boolean;
}

export interface Delivery {
  readonly drawn: Drawn;
  readonly plan: FramePlan;
  /** How long it waited for its files. Undefined if it came from a cache. */
  readonly decodingMs?: number;
}

const problemsOf = ({ layers }: Scene) =>
  new Map(
    layers
      .values()
      .flatMap(({ nodes }) => nodes.entries())
      .flatMap(([id, { problem }]) => (problem ? [[id, problem] as const] : [])),
  );

export class Frames {
  private readonly kept = new QuickLru<string, Drawn>({ maxSize: MOST_LISTED });
  private releaseShown = noop;

  constructor(private readonly services: Services) {}

  /** The picture lasts until the next is delivered. */
  async deliver(reel: Reel, request: FrameRequest): Promise<Delivery> {
    const { engine } = this.services;
    const { frame, quality, scale, inspection, isWorthKeeping } = request;
    const began = performance.now();
    const plan = await engine.plan(reel.project, momentOfFrame(frame, reel.project.fps), {
      scale,
      isDraft: quality !== 'full',
      usesProxies: quality === 'passing',
      toleratesProblems: true,
      alsoPlan: inspection?.layerId ? [inspection.layerId] : [],
    });
    const key = !isWorthKeeping
      ? undefined
      : inspection
        ? `${await engine.keyOf(plan)} ${JSON.stringify(inspection)}`
        : await reel.keyOf(frame, plan);
    const cached = key === undefined ? undefined : await this.findCached(reel, key, request);
    if (cached) return { drawn: this.show(cached, true), plan };

    return engine.render(plan, (scene) => {
      const decodingMs = performance.now() - began;
      const { picture, isMatte } = shownPicture(scene, reel.project, inspection);
      const drawn: Drawn = {
        picture: engine.gpu.keep(picture),
        isMatte,
        frame: rectOf(scaledSize(reel.project, scale)),
        scale,
        quality: quality === 'passing' && !scene.hasProxies ? 'draft' : quality,
        problems: problemsOf(scene),
      };
      this.show(drawn, key !== undefined);
      if (key !== undefined) this.remember(key, drawn);
      return { drawn, plan, decodingMs };
    });
  }

  /** The unbroken runs of frames that would play from a cache, each as its first and the one after its last. */
  cachedRuns(reel: Reel, cachedScale: number): [number, number][] {
    const runs: [number, number][] = [];
    for (const frame of Int32Array.from(reel.keys.keys()).sort()) {
      if (!this.isCached(reel, frame, cachedScale)) continue;
      if (runs.at(-1)?.[1] === frame) runs.at(-1)![1]++;
      else runs.push([frame, frame + 1]);
    }
    return runs;
  }

  isCached(reel: Reel, frame: number, cachedScale: number): boolean {
    const key = reel.keys.get(frame);
    return (
      key !== undefined &&
      (this.services.workshop.cache.has(draftKey(key, cachedScale)) || this.inMemory(key) !== undefined)
    );
  }

  private inMemory(key: string): Drawn | undefined {
    const drawn = this.kept.peek(key);
    return drawn && this.services.engine.gpu.isKept(drawn.picture) ? drawn : undefined;
  }

  private remember(key: string, drawn: Drawn): void {
    const replaced = this.inMemory(key);
    if (replaced) this.services.engine.gpu.discard(replaced.picture);
    this.kept.set(key, drawn);
  }

  private async findCached(reel: Reel, key: string, request: FrameRequest): Promise<Drawn | undefined> {
    const { quality, scale, cachedScale } = request;
    const isGoodEnough = (drawn: Drawn) =>
      QUALITIES.indexOf(drawn.quality) >= QUALITIES.indexOf(quality) && (quality !== 'full' || drawn.scale === scale);
    const isSharp = (this.inMemory(key)?.scale ?? 0) >= cachedScale;
    const fromDisk =
      quality === 'passing' && !request.inspection && !isSharp ? await this.readDraft(reel, key, request) : undefined;
    const kept = this.inMemory(key);
    return fromDisk ?? (kept && isGoodEnough(kept) ? kept : undefined);
  }

  private async readDraft(
    reel: Reel,
    key: string,
    { frame, speed, cachedScale, cachedResolution }: FrameRequest,
  ): Promise<Drawn | undefined> {
    const { workshop, engine } = this.services;
    const reading = workshop.drafts.read(draftKey(key, cachedScale));
    for (const ahead of speed === 0 ? [] : range(1, FRAMES_READ_AHEAD + 1)) {
      const later = reel.keys.get(looped(reel.project, frame + ahead * speed));
      if (later) void workshop.drafts.read(draftKey(later, cachedScale));
    }
    const draft = await reading;
    if (!draft) return undefined;
    engine.gpu.beginFrame();
    const scale = cachedScale * cachedResolution;
    const size = scaledSize(reel.project, scale);
    return {
      picture: draftPicture(draft, size),
      isMatte: false,
      frame: rectOf(size),
      scale,
      quality: 'passing',
      problems: new Map(),
    };
  }

  private show(drawn: Drawn, staysAfter: boolean): Drawn {
    const { gpu } = this.services.engine;
    const unpin = gpu.pin(drawn.picture);
    this.releaseShown();
    this.releaseShown = staysAfter ? unpin : () => gpu.discard(drawn.picture);
    return drawn;
  }
}
