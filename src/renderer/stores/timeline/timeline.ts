import { useLocalStorage } from '@vueuse/core';
import { clamp, minBy } from 'es-toolkit';
import { defineStore } from 'pinia';
import { computed, ref, shallowReactive, shallowRef, watch } from 'vue';
import { catalog } from '@/shaders/registry';
import type { Edit } from '@/shared/edits/edit';
import type { Place } from '@/shared/edits/layers';
import { keyedProperties, propertyKey, type KeyedProperty } from '@/shared/edits/properties';
import {
  clockOf,
  lastEndOf,
  layerClock,
  memberClock,
  TIMELINE_CLOCK,
  toTimelineTime,
  trimLayer,
  type Clock,
  type Span,
} from '@/shared/edits/timing';
import { childrenOf } from '@/shared/layer-tree';
import type { Id, Layer } from '@/shared/project';
import { useDocument } from '../document/document';
import { useMedia } from '../document/media';
import { usePlayback } from './playback';

/** Room at either end, in pixels, so that the first and last keys can be gripped. */
const MARGIN = 12;
const WIDEST_FRAME = 60;
const SNAP_PIXELS = 7;

export interface Row {
  readonly key: string;
  readonly layer: Layer;
  readonly clock: Clock;
  readonly depth: number;
  /** What the trims of its groups leave of the timeline. */
  readonly reach: Span;
  /** Set for a row of keyframes under its layer. */
  readonly keyed?: KeyedProperty;
  readonly canFold?: boolean;
}

/** The timeline's rows, and how its seconds map to pixels. */
export const useTimeline = defineStore('timeline', () => {
  const doc = useDocument();
  const media = useMedia();
  const playback = usePlayback();
  const width = ref(1);
  /** 1 shows the whole project. */
  const magnification = ref(1);
  const wantedStart = ref(0);
  const snaps = useLocalStorage('timeline.snaps', true);
  const folded = shallowReactive(new Set<Id>());
  /** Where the layers that are being dragged would go. */
  const dropPlace = shallowRef<Place>();
  const keyedByLayer = new WeakMap<Layer, KeyedProperty[]>();

  const duration = computed(() => doc.project.duration);
  const fittedScale = computed(() => Math.max(1, width.value - 2 * MARGIN) / duration.value);
  const mostMagnification = computed(() => Math.max(1, (WIDEST_FRAME * playback.fps) / fittedScale.value));
  const zoom = computed(() => Math.min(magnification.value, mostMagnification.value));
  const pixelsPerSecond = computed(() => fittedScale.value * zoom.value);
  const visibleSeconds = computed(() => duration.value / zoom.value);
  /** The second at the left margin. */
  const start = computed({
    get: () => clamp(wantedStart.value, 0, duration.value - visibleSeconds.value),
    set: (seconds) => (wantedStart.value = seconds),
  });

  const xOf = (time: number) => MARGIN + (time - start.value) * pixelsPerSecond.value;
  const timeAt = (x: number) => start.value + (x - MARGIN) / pixelsPerSecond.value;

  function keyedOf(layer: Layer): KeyedProperty[] {
    if (!keyedByLayer.has(layer)) keyedByLayer.set(layer, keyedProperties(layer, catalog));
    return keyedByLayer.get(layer)!;
  }

  function rowsOf(layers: readonly Layer[], outer: Clock, depth: number, reach: Span): Row[] {
    return layers.toReversed().flatMap((layer) => {
      const shared = { layer, clock: layerClock(layer, outer), depth, reach };
      const row = { ...shared, key: layer.id, canFold: keyedOf(layer).length + childrenOf(layer).length > 0 };
      if (folded.has(layer.id)) return row;
      const keyRows = keyedOf(layer).map((keyed) => ({ ...shared, key: propertyKey(keyed.property), keyed }));
      const inside = {
        from: Math.max(reach.from, toTimelineTime(shared.clock, layer.in)),
        to: Math.min(reach.to, toTimelineTime(shared.clock, layer.out ?? Infinity)),
      };
      return [row, ...keyRows, ...rowsOf(childrenOf(layer), memberClock(layer, shared.clock), depth + 1, inside)];
    });
  }

  const rows = computed(() => rowsOf(doc.shown.layers, TIMELINE_CLOCK, 0, { from: -Infinity, to: Infinity }));
  /** Of the layers that have a row, from the top. */
  const layerIds = computed(() => rows.value.flatMap(({ keyed, layer }) => (keyed ? [] : layer.id)));

  /** In timeline seconds. A layer with no end of its own lasts as long as the project. */
  function spanOf({ layer, clock }: Pick<Row, 'layer' | 'clock'>): Span {
    const [from, to] = [layer.in, layer.out ?? media.sourceEnd(layer)].map((time) => toTimelineTime(clock, time));
    return { from: from!, to: to === Infinity ? Math.max(duration.value, from! + 1 / playback.fps) : to! };
  }

  /** Where the last layer that has an end ends, or 0. */
  const lastEnd = computed(() => Math.max(0, lastEndOf(doc.project.layers, media.infoOf) ?? 0));

  /** A still can be drawn out to either side. A clip ends where its source does. */
  function trim(layer: Layer, end: 'in' | 'out', time: number): Edit {
    const moves = media.infoOf(layer)?.duration !== undefined;
    return trimLayer(
      layer.id,
      end,
      time,
      { from: moves ? 0 : -Infinity, to: media.sourceEnd(layer) },
      1 / playback.fps,
    );
  }

  /** The shifts that leave all of some times on the timeline, or no further off it than they are. */
  function shiftsKeeping(times: readonly number[]): Span {
    const [first, last] = [times.reduce((a, b) => Math.min(a, b)), times.reduce((a, b) => Math.max(a, b))];
    return { from: Math.min(0, -first), to: Math.max(0, duration.value - last) };
  }

  /** The shifts that leave at least a frame of each of these layers on the timeline. */
  function shiftsKeepingBars(ids: readonly Id[]): Span {
    const spans = ids.map((id) => spanOf({ layer: doc.layers.get(id)!, clock: clockOf(doc.project, id) }));
    const frame = 1 / playback.fps;
    return {
      from: shiftsKeeping(spans.map(({ to }) => to - frame)).from,
      to: shiftsKeeping(spans.map(({ from }) => from + frame)).to,
    };
  }

  /** Gives a function from a drag's pixels to its seconds: whole frames, or what lands one of `edges` on something near. */
  function snapper(edges: readonly number[], movingIds: readonly Id[], reach: Span) {
    const spans = rows.value.filter(({ keyed, layer }) => !keyed && !movingIds.includes(layer.id)).map(spanOf);
    const targets = [
      0,
      duration.value,
      playback.time,
      ...(doc.project.range ?? []),
      ...spans.flatMap(({ from, to }) => [from, to]),
    ];
    const landings = snaps.value ? targets.flatMap((target) => edges.map((edge) => target - edge)) : [];
    return (pixels: number, { ctrlKey, metaKey }: MouseEvent): number => {
      const seconds = pixels / pixelsPerSecond.value;
      const nearest = minBy(landings, (landing) => Math.abs(landing - seconds)) ?? Infinity;
      const isNear = !ctrlKey && !metaKey && Math.abs(nearest - seconds) * pixelsPerSecond.value < SNAP_PIXELS;
      const onFrame = playback.frameAt(edges[0]! + seconds) / playback.fps - edges[0]!;
      return clamp(isNear ? nearest : onFrame, reach.from, reach.to);
    };
  }

  /** The second at `x` stays where it is. */
  function zoomBy(factor: number, x = clamp(xOf(playback.time), 0, width.value)): void {
    const anchor = timeAt(x);
    magnification.value = clamp(zoom.value * factor, 1, mostMagnification.value);
    start.value = anchor - (x - MARGIN) / pixelsPerSecond.value;
  }

  const toggleFold = (id: Id) => void (folded.delete(id) || folded.add(id));

  watch(
    () => playback.time,
    (time) => {
      const isOutOfSight = time < start.value || time > start.value + visibleSeconds.value;
      if (isOutOfSight && !doc.isInGesture) start.value = time - visibleSeconds.value / 20;
    },
  );

  return {
    width,
    magnification,
    zoom,
    snaps,
    folded,
    dropPlace,
    rows,
    layerIds,
    start,
    visibleSeconds,
    pixelsPerSecond,
    xOf,
    timeAt,
    spanOf,
    lastEnd,
    trim,
    shiftsKeeping,
    shiftsKeepingBars,
    snapper,
    zoomBy,
    toggleFold,
  };
});
