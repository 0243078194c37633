<!-- The way that a layer's centre travels. Its dots are equal steps of time, so they crowd where it is slow. -->
<script setup lang="ts">
import { clamp, range, round } from 'es-toolkit';
import { sortedIndexBy } from 'es-toolkit/compat';
import { computed } from 'vue';
import { isTrack, valueAt, type Key } from '@/shared/animation';
import { setValue } from '@/shared/edits/keys';
import { clockOf, toTimelineTime } from '@/shared/edits/timing';
import { chain, invert, mapPoint, type Point } from '@/shared/geometry';
import type { Layer } from '@/shared/project';
import { useDocument } from '../../stores/document/document';
import { useGeometry } from '../../stores/document/geometry';
import { usePlayback } from '../../stores/timeline/playback';
import { useViewport } from '../../stores/viewer/viewport';
import { dragEdit } from '../drag';
import GripHandle from './GripHandle.vue';
import { add, distance, subtract } from './points';
import { stagePoint } from './spaces';

/** On either side of the playhead. Thousands would hide the picture. */
const MOST_KEYS = 12;
const DOT_SPACING = 9;
const MOST_DOTS = 120;
/** A key this near the layer's centre has no grip, so that a drag from there moves the layer and sets a new key. */
const CENTRE_CLEARANCE = 10;

const { layer } = defineProps<{ layer: Layer }>();

const doc = useDocument();
const geometry = useGeometry();
const playback = usePlayback();
const viewport = useViewport();

const toStage = computed(() => chain(geometry.positionSpace(layer.id), viewport.toScreen));
const placeAt = (time: number) => mapPoint(toStage.value, valueAt(layer.transform.position, time));
const frameOf = ({ time }: Key<Point>) => playback.frameAt(toTimelineTime(clockOf(doc.project, layer.id), time));

const stops = computed(() => {
  const keys = isTrack(layer.transform.position) ? layer.transform.position.keys : [];
  const next = sortedIndexBy<{ time: number }>(keys, { time: playback.timeIn(layer.id) }, ({ time }) => time);
  return keys.slice(Math.max(0, next - MOST_KEYS), next + MOST_KEYS).map((key) => ({ key, at: placeAt(key.time) }));
});

const dots = computed(() =>
  stops.value.slice(1).flatMap((to, index) => {
    const from = stops.value[index]!;
    const frames = frameOf(to.key) - frameOf(from.key);
    const count = clamp(Math.min(frames, Math.round(distance(from.at, to.at) / DOT_SPACING)), 1, MOST_DOTS);
    return range(count + 1).map((step) => placeAt(from.key.time + ((to.key.time - from.key.time) * step) / count));
  }),
);

const centre = computed(() => placeAt(playback.timeIn(layer.id)));
const grips = computed(() => stops.value.filter(({ at }) => distance(at, centre.value) > CENTRE_CLEARANCE));

function moveKey(press: PointerEvent, { time, value }: Key<Point>): void {
  const fromStage = invert(toStage.value);
  const positionUnder = (event: PointerEvent) => mapPoint(fromStage, stagePoint(event));
  dragEdit(press, 'Move keyframe', (event) => {
    const [x, y] = add(value, subtract(positionUnder(event), positionUnder(press)));
    return setValue({ layerId: layer.id, part: 'transform', name: 'position' }, [round(x), round(y)], {
      time,
      length: playback.frameLengthIn(layer.id),
    });
  });
}
</script>

<template>
  <g v-if="dots.length > 0" class="path" role="img" aria-label="Motion path">
    <polyline class="line" :points="dots.join(' ')" />
    <path class="dots" :d="dots.map((dot) => `M${dot}h0`).join('')" />
    <circle class="outline" :cx="centre[0]" :cy="centre[1]" r="5" />
    <GripHandle
      v-for="{ key, at } in grips"
      :key="key.time"
      :name="`key-${frameOf(key)}`"
      :at="at"
      is-round
      data-tip="Drag to move this keyframe. Double-click to go to it."
      @pointerdown="moveKey($event, key)"
      @dblclick="playback.seek(frameOf(key))"
    />
  </g>
</template>

<style scoped>
.path {
  filter: drop-shadow(0 0 1px #000);
}

.line {
  stroke: var(--accent);
}

.dots {
  stroke: #fff;
  stroke-width: 3;
  stroke-linecap: round;
}
</style>
