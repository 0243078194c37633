<script setup lang="ts">
import { isEqual, xor } from 'es-toolkit';
import { computed, shallowRef } from 'vue';
import { inTurn } from '@/shared/edits/edit';
import { moveKeys, type AnyKey } from '@/shared/edits/keys';
import { propertyKey } from '@/shared/edits/properties';
import { clockOf, toTimelineTime } from '@/shared/edits/timing';
import { useCommands } from '../../commands';
import { useDocument } from '../../stores/document/document';
import { EASINGS, useKeyframes } from '../../stores/document/keyframes';
import { usePanels } from '../../stores/shell/panels';
import { usePlayback } from '../../stores/timeline/playback';
import { useSelection } from '../../stores/document/selection';
import { useTimeline, type Row } from '../../stores/timeline/timeline';
import { drag, dragGesture, pointIn } from '../drag';

/** Keys closer than this are drawn as one, so that thousands cost no more than the track has room for. */
const LEAST_GAP = 5;

const { row } = defineProps<{ row: Row }>();
const commands = useCommands();
const doc = useDocument();
const keyframes = useKeyframes();
const panels = usePanels();
const playback = usePlayback();
const selection = useSelection();
const timeline = useTimeline();
const band = shallowRef<readonly [number, number]>();

const keyed = computed(() => row.keyed!);
const selectedTimes = computed(() => selection.timesOf(keyed.value.property) ?? new Set<number>());
const timeOf = (key: AnyKey) => toTimelineTime(row.clock, key.time);

const marks = computed(() => {
  const shown: { key: AnyKey; x: number; isSelected: boolean }[] = [];
  // Reading the stores once for each of thousands of keys would cost more than all the rest.
  const [origin, perSecond] = [timeline.xOf(row.clock.origin), timeline.pixelsPerSecond / row.clock.pace];
  const [selected, width] = [selectedTimes.value, timeline.width];
  for (const key of keyed.value.track.keys) {
    const [x, isSelected, last] = [origin + key.time * perSecond, selected.has(key.time), shown.at(-1)];
    const isCovered = last && x - last.x < LEAST_GAP && (last.isSelected || !isSelected);
    if (x > -LEAST_GAP && x < width + LEAST_GAP && !isCovered) shown.push({ key, x, isSelected });
  }
  return shown;
});

function select(times: readonly number[], keepsOthers = false): void {
  if (selection.isLocked(row.layer.id)) return;
  const { property } = keyed.value;
  const others = keepsOthers ? selection.keySets.filter((set) => propertyKey(set.property) !== row.key) : [];
  if (!selection.ids.includes(row.layer.id)) selection.selectLayers([row.layer.id]);
  selection.selectNode(undefined);
  selection.keySets = [...others, { property, times: new Set(times) }];
}

function dragKeys(press: PointerEvent, key: AnyKey): void {
  if (press.shiftKey || press.ctrlKey || press.metaKey) select(xor([...selectedTimes.value], [key.time]), true);
  else if (!selectedTimes.value.has(key.time)) select([key.time]);
  const sets = selection.keys;
  if (sets.length === 0) return;
  const times = sets.flatMap(({ property, keys }) => {
    const clock = clockOf(doc.project, property.layerId);
    return keys.map(({ time }) => toTimelineTime(clock, time));
  });
  const snap = timeline.snapper([timeOf(key)], [], timeline.shiftsKeeping(times));
  dragGesture(press, {
    move(event, [x]) {
      const shifts = sets.map(({ property }) => snap(x, event) * clockOf(doc.project, property.layerId).pace);
      doc.applyFromStart(
        'Move keyframes',
        inTurn(
          sets.map(({ property, times }, at) =>
            moveKeys(property, times, shifts[at]!, playback.frameLengthIn(property.layerId)),
          ),
        ),
      );
      selection.keySets = sets.map(({ property, times }, at) => ({
        property,
        times: new Set([...times].map((time) => time + shifts[at]!)),
      }));
    },
    end: (outcome) => outcome === 'cancelled' && (selection.keySets = sets),
  });
}

function dragBand(press: PointerEvent): void {
  const [from] = pointIn(press.currentTarget as Element, press);
  select([], press.shiftKey);
  drag(press, {
    move(_event, [x]) {
      const [left, right] = (band.value = [from + Math.min(0, x), from + Math.max(0, x)]);
      const isInside = (key: AnyKey) => timeOf(key) >= timeline.timeAt(left) && timeOf(key) <= timeline.timeAt(right);
      select(
        keyed.value.track.keys.filter(isInside).map(({ time }) => time),
        true,
      );
    },
    end: () => (band.value = undefined),
  });
}

function openMenu(event: MouseEvent): void {
  const easings = Object.entries(EASINGS).map(([label, easing]) => ({
    label,
    isEnabled: () => selection.keys.length > 0,
    isChecked: () => isEqual(easing, keyframes.easing),
    run: () => keyframes.setEasing(easing),
  }));
  panels.openMenu(event, [
    easings,
    ...commands.sectionsOf(['time.easing'], ['edit.copy', 'edit.paste', 'edit.delete']),
  ]);
}

const frameOf = (key: AnyKey) => playback.frameAt(timeOf(key));
const shapeOf = ({ easing = 'linear' }: AnyKey) => (typeof easing === 'string' ? easing : 'eased');
</script>

<template>
  <div role="listitem" :aria-label="`${keyed.label} keyframes`" @contextmenu="openMenu">
    <button
      class="dim clipped label"
      data-tip="Select all its keyframes"
      :style="{ paddingLeft: `${97 + Math.min(row.depth, 6) * 12}px` }"
      @click="
        select(
          keyed.track.keys.map(({ time }) => time),
          $event.shiftKey,
        )
      "
    >
      {{ keyed.label }}
    </button>
    <div class="track" @pointerdown.self="dragBand">
      <i v-if="band" class="band" :style="{ left: `${band[0]}px`, width: `${band[1] - band[0]}px` }" />
      <button
        v-for="({ key, x, isSelected }, index) in marks"
        :key="index"
        class="key"
        :class="shapeOf(key)"
        :aria-label="`Keyframe at frame ${frameOf(key)}`"
        :aria-pressed="isSelected"
        :style="{ left: `${Math.round(x)}px` }"
        @pointerdown="dragKeys($event, key)"
        @keydown.enter="select([key.time])"
        @dblclick="playback.seek(frameOf(key))"
      />
    </div>
  </div>
</template>

<style scoped>
.label {
  font-size: 12px;
  text-align: left;

  &:hover {
    color: var(--text);
  }
}

.track {
  position: relative;
  overflow: clip;
}

.band {
  position: absolute;
  inset-block: 2px;
  background: #6db3e430;
}

.key {
  position: absolute;
  top: 7px;
  width: 9px;
  height: 9px;
  margin-left: -4px;
  background: var(--accent);
  box-shadow: 0 0 0 1px var(--panel);
  outline-offset: 1px;

  &::after {
    content: '';
    position: absolute;
    inset: -4px;
  }

  &:hover,
  &[aria-pressed='true'] {
    background: #fff;
  }
}

.linear {
  rotate: 45deg;
}

.eased {
  border-radius: 50%;
  scale: 1.2;
}
</style>
