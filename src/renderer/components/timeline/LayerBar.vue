<script setup lang="ts">
import { clamp } from 'es-toolkit';
import { computed } from 'vue';
import { sourceRecordOf } from '@/shaders/registry';
import { outermostLayers } from '@/shared/edits/edit';
import { shiftLayers } from '@/shared/edits/timing';
import { valuesAt } from '@/shared/params';
import { paramsOf } from '@/shared/sources';
import { useDocument } from '../../stores/document/document';
import { useMedia } from '../../stores/document/media';
import { useSelection } from '../../stores/document/selection';
import { useTimeline, type Row } from '../../stores/timeline/timeline';
import { dragEdit } from '../drag';
import BarPictures from './BarPictures.vue';
import { selectByClick, selectByPress } from './layer-selecting';

/** A bar is cut off this far outside the track, so that its canvas stays small at any zoom. */
const OVERHANG = 12;

const { row } = defineProps<{ row: Row; isSelected: boolean }>();
const doc = useDocument();
const media = useMedia();
const selection = useSelection();
const timeline = useTimeline();

const span = computed(() => timeline.spanOf(row));
const xOf = (time: number) => clamp(Math.round(timeline.xOf(time)), -OVERHANG, timeline.width + OVERHANG);
// A layer that lies wholly off the timeline keeps a stub at that end, to pull it back by.
const left = computed(() => xOf(Math.min(span.value.from, doc.project.duration)));
const isPastEnd = computed(() => span.value.from >= doc.project.duration);
const width = computed(() => Math.max(isPastEnd.value ? OVERHANG : 2, xOf(Math.max(span.value.to, 0)) - left.value));
/** The widths of the bar's two ends that its groups trim away. */
const idleWidths = computed(() =>
  [xOf(row.reach.from) - left.value, left.value + width.value - xOf(row.reach.to)].map((idle) =>
    clamp(idle, 0, width.value),
  ),
);
const kind = computed(() => {
  const info = media.infoOf(row.layer);
  return !info ? row.layer.source.type : !info.picture ? 'sound' : info.duration ? 'video' : 'still';
});
const caption = computed(() => {
  const record = sourceRecordOf(row.layer);
  return record.caption?.(valuesAt(record.params, paramsOf(row.layer.source), 0));
});
const isLocked = computed(() => selection.isLocked(row.layer.id));

function move(press: PointerEvent): void {
  const { id } = row.layer;
  selectByPress(press, id);
  const ids = outermostLayers(doc.project.layers, selection.unlockedIds).map((layer) => layer.id);
  if (isLocked.value || ids.length === 0) return;
  const snap = timeline.snapper([span.value.from, span.value.to], ids, timeline.shiftsKeepingBars(ids));
  dragEdit(
    press,
    'Move in time',
    (event, [x]) => shiftLayers(ids, snap(x, event)),
    (outcome) => outcome === 'clicked' && selectByClick(press, id),
  );
}

function trim(press: PointerEvent, end: 'in' | 'out'): void {
  const { layer } = row;
  const edge = end === 'in' ? span.value.from : span.value.to;
  const snap = timeline.snapper([edge], [layer.id], timeline.shiftsKeeping([edge]));
  selection.selectLayers([layer.id]);
  dragEdit(press, 'Trim', (event, [x]) => timeline.trim(layer, end, edge + snap(x, event)));
}
</script>

<template>
  <div class="track" @pointerdown.self="selectByPress($event, row.layer.id)">
    <div
      class="bar"
      :class="[kind, { selected: isSelected, locked: isLocked }]"
      :style="{ left: `${left}px`, width: `${width}px` }"
      @pointerdown="move"
    >
      <BarPictures v-if="kind === 'video' || kind === 'sound'" :row="row" :left="left" />
      <span v-if="caption" class="clipped caption">{{ caption }}</span>
      <span v-else-if="row.layer.speed !== 1" class="caption">{{ Math.round(row.layer.speed * 100) }}% speed</span>
      <i class="idle before" :style="{ width: `${idleWidths[0]}px` }" />
      <i class="idle after" :style="{ width: `${idleWidths[1]}px` }" />
      <template v-if="!isLocked">
        <i class="end in" @pointerdown.stop="trim($event, 'in')" />
        <i class="end out" @pointerdown.stop="trim($event, 'out')" />
      </template>
    </div>
  </div>
</template>

<style scoped>
.track {
  position: relative;
  overflow: clip;
}

.bar {
  position: absolute;
  inset-block: 4px;
  display: flex;
  align-items: center;
  overflow: clip;
  border-radius: 5px;
  background: #56505c;
  cursor: grab;

  &.selected::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 1.5px solid var(--accent);
    border-radius: inherit;
    pointer-events: none;
  }

  &.locked {
    opacity: 0.6;
    cursor: default;
  }
}

.video {
  background: #365673;
}

.sound {
  background: #2f6060;
}

.still {
  background: #3f5a48;
}

.adjustment {
  background: #4c4368;
}

.text {
  background: #70464a;
}

.group {
  background: #665a3c;
}

.caption {
  position: relative;
  margin: 0 12px;
  padding: 0 4px;
  border-radius: 3px;
  font-size: 12px;
  white-space: nowrap;
}

canvas ~ .caption {
  background: #000b;
}

.idle {
  position: absolute;
  inset-block: 0;
  background: #1b1b1dbb;
  pointer-events: none;
}

.end {
  position: absolute;
  inset-block: 0;
  width: min(8px, 33%);
  cursor: col-resize;

  &:hover {
    background: #fff6;
  }
}

.in,
.before {
  left: 0;
}

.out,
.after {
  right: 0;
}
</style>
