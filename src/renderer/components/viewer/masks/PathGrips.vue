<script setup lang="ts">
import { computed } from 'vue';
import { changeEveryValue } from '@/shared/edits/keys';
import type { Point } from '@/shared/geometry';
import type { Id } from '@/shared/project';
import { useDocument } from '../../../stores/document/document';
import { claimKeys, useTouched } from '../../../stores/shell/key-targets';
import { useNotices } from '../../../stores/shell/notices';
import { usePanels } from '../../../stores/shell/panels';
import { dragEdit } from '../../drag';
import GripHandle from '../GripHandle.vue';
import { add, subtract } from '../points';
import type { LayerSpace } from '../spaces';
import { useMaskShape } from './mask';
import {
  anchorsOf,
  nearestPlace,
  pathOf,
  smoothAnchor,
  splitPath,
  svgPath,
  withoutAnchor,
  type Anchor,
  type Path,
} from './path';

const HANDLES = ['before', 'after'] as const;
const LEAST_ANCHORS = 3;

const { layerId, effectId, space } = defineProps<{ layerId: Id; effectId: Id; space: LayerSpace }>();
const doc = useDocument();
const panels = usePanels();
const { values, editFor, propertyOf, set } = useMaskShape(layerId, effectId);
const anchors = computed(() => anchorsOf(values.value.path));
/** The index of a point, or null once that point is deleted. */
const touched = useTouched<number | null>();
const outline = computed(() => svgPath(anchors.value, space.toStage));

/** `change` gets each anchor as it was at the press, and how far the pointer has come. */
function reshape(
  press: PointerEvent,
  change: (anchor: Anchor, index: number, by: Point, event: PointerEvent) => Anchor,
): void {
  const [from, held] = [anchors.value, space.pointOf(press)];
  dragEdit(press, 'Edit mask', (event) => {
    const by = subtract(space.pointOf(event), held);
    return editFor({ path: pathOf(from.map((anchor, index) => change(anchor, index, by, event))) });
  });
}

const moveAll = (press: PointerEvent) =>
  reshape(press, (anchor, _index, by) => ({ ...anchor, at: add(anchor.at, by) }));

/** With Alt, the drag pulls new handles out of the point. */
const moveAnchor = (press: PointerEvent, chosen: number) =>
  reshape(press, (anchor, index, by) => {
    if (index !== chosen) return anchor;
    return press.altKey ? smoothAnchor(anchor.at, by) : { ...anchor, at: add(anchor.at, by) };
  });

/** The other handle stays opposite, unless Alt breaks the two apart. */
const moveHandle = (press: PointerEvent, chosen: number, handle: 'before' | 'after') =>
  reshape(press, (anchor, index, by, { altKey }) => {
    if (index !== chosen) return anchor;
    const [reach, other] = [add(anchor[handle], by), handle === 'before' ? 'after' : 'before'] as const;
    const ratio = -Math.hypot(...anchor[other]) / (Math.hypot(...reach) || 1);
    return { ...anchor, [handle]: reach, ...(!altKey && { [other]: [reach[0] * ratio, reach[1] * ratio] }) };
  });

/** Keyframes blend only while they have the same points, so every key gains or loses one together. */
const changePoints = (label: string, change: (path: Path) => Path) =>
  doc.apply(label, changeEveryValue(propertyOf('path'), change));

function addAnchor(event: MouseEvent): void {
  const place = nearestPlace(anchors.value, space.pointOf(event));
  changePoints('Add mask point', (path) => splitPath(path, place));
}

function removeAnchor(index: number): void {
  if (anchors.value.length <= LEAST_ANCHORS) return useNotices().show({ text: 'A mask needs three points.' });
  changePoints('Delete mask point', (path) => withoutAnchor(path, index));
  touched.value = null;
}

/** Moves the point in hand, or else all of them. */
function nudge(by: Point): void {
  const moves = (index: number) => (touched.value ?? index) === index;
  const moved = anchors.value.map((each, index) =>
    moves(index) ? { ...each, at: add(each.at, space.stepOf(by)) } : each,
  );
  set({ path: pathOf(moved) }, 'Edit mask');
}

claimKeys(() => {
  const index = touched.value;
  if (index !== undefined) return { nudge, remove: () => index !== null && removeAnchor(index) };
  return panels.isViewerActive ? { nudge } : undefined;
});

const menuFor = (index: number) => [
  [
    {
      label: 'Make Corner',
      run: () => set({ path: pathOf(anchors.value.with(index, smoothAnchor(anchors.value[index]!.at))) }),
    },
    {
      label: 'Delete Point',
      isEnabled: () => anchors.value.length > LEAST_ANCHORS,
      run: () => removeAnchor(index),
    },
  ],
];
</script>

<template>
  <path class="outline inside" :d="outline" @pointerdown="moveAll" />
  <path class="edge" :d="outline" @click="addAnchor" />
  <template v-for="(anchor, index) in anchors" :key="index">
    <template v-for="handle in HANDLES" :key="handle">
      <template v-if="anchor[handle].some(Boolean)">
        <polyline class="outline" :points="[anchor.at, add(anchor.at, anchor[handle])].map(space.toStage).join(' ')" />
        <GripHandle
          :name="`${handle}-${index}`"
          :at="space.toStage(add(anchor.at, anchor[handle]))"
          is-round
          @pointerdown="((touched = index), moveHandle($event, index, handle))"
        />
      </template>
    </template>
    <GripHandle
      :name="`point-${index}`"
      :at="space.toStage(anchor.at)"
      :class="{ touched: touched === index }"
      @pointerdown="((touched = index), moveAnchor($event, index))"
      @contextmenu="panels.openMenu($event, menuFor(index))"
    />
  </template>
</template>

<style scoped>
.grip.touched {
  fill: var(--accent);
}

.edge {
  stroke: transparent;
  stroke-width: 9;
  pointer-events: stroke;
  cursor: copy;
}
</style>
