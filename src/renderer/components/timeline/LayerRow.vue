<script setup lang="ts">
import {
  Cable,
  ChevronDown,
  ChevronRight,
  Eye,
  EyeOff,
  Focus,
  Lock,
  LockOpen,
  Music,
  TriangleAlert,
  Volume2,
  VolumeX,
} from '@lucide/vue';
import { computed } from 'vue';
import { updateLayers } from '@/shared/edits/edit';
import { moveLayers } from '@/shared/edits/groups';
import type { Place } from '@/shared/edits/layers';
import type { Layer } from '@/shared/project';
import { isAdjustment, isGroup } from '@/shared/sources';
import { useCommands } from '../../commands';
import { useDocument } from '../../stores/document/document';
import { useEffects } from '../../stores/document/effects';
import { useLayers } from '../../stores/document/layers';
import { useEffectFiles } from '../../stores/document/effect-files';
import { useMedia } from '../../stores/document/media';
import { usePanels } from '../../stores/shell/panels';
import { useSelection } from '../../stores/document/selection';
import { useTimeline, type Row } from '../../stores/timeline/timeline';
import IconButton from '../controls/IconButton.vue';
import LiveThumbnail from '../controls/LiveThumbnail.vue';
import NameLabel from '../controls/NameLabel.vue';
import { drag, elementUnder, fractionIn } from '../drag';
import { describeBlending } from '../layer-summary';
import { selectByClick, selectByPress } from './layer-selecting';
import LayerBar from './LayerBar.vue';

const { row } = defineProps<{ row: Row }>();
const doc = useDocument();
const effects = useEffects();
const layers = useLayers();
const effectFiles = useEffectFiles();
const media = useMedia();
const panels = usePanels();
const selection = useSelection();
const timeline = useTimeline();
const layer = computed(() => row.layer);
const isSelected = computed(() => selection.ids.includes(row.layer.id));
const isFolded = computed(() => timeline.folded.has(row.layer.id));
const problem = computed(() => media.problemOf(layer.value) ?? effectFiles.problemIn(layer.value));
const warning = computed(() => problem.value ?? media.flawOf(layer.value));
const brokenWire = computed(() => effects.brokenWiresOf(row.layer)[0]);
const users = computed(() =>
  effects.users
    .get(row.layer.id)
    ?.map(({ name }) => name)
    .join(', '),
);

const menu = useCommands().sectionsOf(
  ['edit.rename', 'edit.copy', 'edit.paste', 'edit.duplicate', 'edit.delete'],
  ['time.split', 'time.trimStart', 'time.trimEnd', 'layer.loop'],
  ['layer.group', 'layer.ungroup'],
  ['node.copyAll', 'node.savePreset'],
);

const update = (label: string, fields: Partial<Layer>) => doc.apply(label, updateLayers([row.layer.id], fields));

function placeUnder(event: PointerEvent): Place | undefined {
  const element = elementUnder(event, '[data-layer]');
  const target = doc.layers.get(element?.dataset.layer ?? '');
  if (!target) return timeline.dropPlace;
  const [, y] = fractionIn(element!, event);
  const isInside = isGroup(target) && Math.abs(y - 0.5) < 0.25;
  return { id: target.id, relation: isInside ? 'inside' : y < 0.5 ? 'above' : 'below' };
}

function restack(press: PointerEvent): void {
  const { id } = row.layer;
  selectByPress(press, id);
  if (press.button !== 0) return;
  const rows = (press.target as Element).closest('.rows')!;
  drag(press, {
    scrolls: rows,
    move: (event) => (timeline.dropPlace = placeUnder(event)),
    end(outcome) {
      if (outcome === 'clicked') selectByClick(press, id);
      const place = timeline.dropPlace;
      timeline.dropPlace = undefined;
      if (outcome !== 'dragged' || !place) return;
      layers.regroup('Move', (regrouping) => moveLayers(selection.unlockedIds, place, regrouping));
    },
  });
}
</script>

<template>
  <div
    class="layer"
    :class="[timeline.dropPlace?.id === layer.id && timeline.dropPlace.relation, { hidden: !layer.visible }]"
    role="listitem"
    :aria-label="layer.name"
    :aria-current="isSelected"
    :data-layer="layer.id"
    @contextmenu="panels.openMenu($event, menu)"
  >
    <div class="row header" @pointerdown="restack">
      <IconButton
        :icon="layer.visible ? Eye : EyeOff"
        :label="layer.visible ? 'Hide' : 'Show'"
        @pointerdown.stop
        @click="update(layer.visible ? 'Hide' : 'Show', { visible: !layer.visible })"
      />
      <span class="fold" :style="{ marginLeft: `${Math.min(row.depth, 6) * 12}px` }">
        <IconButton
          v-if="row.canFold"
          :icon="isFolded ? ChevronRight : ChevronDown"
          :label="isFolded ? 'Unfold' : 'Fold'"
          @pointerdown.stop
          @click="timeline.toggleFold(layer.id)"
        />
      </span>
      <span v-if="warning" class="badge bad" role="img" :aria-label="warning" :data-tip="warning"
        ><TriangleAlert
      /></span>
      <span v-else-if="media.isSoundOnly(layer)" class="badge dim"><Music /></span>
      <LiveThumbnail v-else :stage="{ layerId: layer.id }" :width="42" :height="24" />
      <span class="row grow name"
        ><NameLabel :id="layer.id" :name="layer.name" @rename="update('Rename', { name: $event })"
      /></span>
      <span v-if="users" class="row wired" role="img" :aria-label="`Wired to ${users}`" :data-tip="`Wired to ${users}`"
        ><Cable
      /></span>
      <span v-if="problem" class="bad blending">Missing</span>
      <span v-else-if="brokenWire" class="bad blending" :data-tip="brokenWire">Broken wire</span>
      <span v-else-if="!media.isSoundOnly(layer)" class="dim blending">
        {{ isAdjustment(layer) ? 'Adjustment' : describeBlending(layer) }}
      </span>
      <span class="row switches" @pointerdown.stop>
        <IconButton
          v-if="media.infoOf(layer)?.sound"
          :icon="layer.muted ? VolumeX : Volume2"
          label="Mute"
          :aria-pressed="layer.muted"
          @click="update('Mute', { muted: !layer.muted })"
        />
        <IconButton
          :icon="Focus"
          label="Solo"
          :aria-pressed="layer.solo"
          @click="update('Solo', { solo: !layer.solo })"
        />
        <IconButton
          :icon="layer.locked ? Lock : LockOpen"
          label="Lock"
          :aria-pressed="layer.locked"
          @click="update('Lock', { locked: !layer.locked })"
        />
      </span>
    </div>
    <LayerBar :row="row" :is-selected="isSelected" />
  </div>
</template>

<style scoped>
.wired {
  margin-right: 6px;
  color: var(--wire);
}

.layer {
  border-top: 1px solid #242427;

  &[aria-current='true'] {
    background: #f2a33c14;

    & .name {
      font-weight: 600;
    }
  }

  &.above {
    box-shadow: inset 0 2px var(--accent);
  }

  &.below {
    box-shadow: inset 0 -2px var(--accent);
  }

  &.inside {
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  &.hidden :is(.name, .thumbnail, .track) {
    opacity: 0.45;
  }
}

.header {
  gap: 0;
  padding: 0 6px;

  &:is(:hover, :has(:focus-visible)) .blending {
    display: none;
  }

  &:not(:hover, :has(:focus-visible)) .switches > [aria-pressed='false'] {
    width: 0;
    opacity: 0;
  }
}

.fold {
  display: flex;
  flex: none;
  justify-content: center;
  width: 16px;
  margin-right: 3px;

  & .button {
    width: 16px;
  }
}

.badge {
  display: grid;
  flex: none;
  place-content: center;
  width: 42px;
  height: 24px;
  border-radius: 4px;
  background: var(--card);
}

.name {
  margin: 0 8px;
}

.blending {
  margin-right: 4px;
  font-size: 12px;
  white-space: nowrap;
}

.switches {
  flex: none;
  gap: 0;
}
</style>
