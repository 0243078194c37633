<script setup lang="ts">
import { ChevronDown, ChevronRight } from '@lucide/vue';
import { round } from 'es-toolkit';
import { computed, ref } from 'vue';
import { sourceRecordOf } from '@/shaders/registry';
import { defaultLayerName } from '@/shared/create';
import { passesThrough } from '@/shared/placing';
import { SOURCE_NODE, type Layer } from '@/shared/project';
import { FILE, isAdjustment, isGroup } from '@/shared/sources';
import { formatLength } from '@/shared/timecode';
import { useMedia } from '../../stores/document/media';
import IconButton from '../controls/IconButton.vue';
import NodeCard from './NodeCard.vue';
import SourceControls from './SourceControls.vue';

const { layer } = defineProps<{ layer: Layer }>();
const media = useMedia();
const isOpen = ref(false);
const hasControls = Object.keys(sourceRecordOf(layer).params).length > 0;

const summary = computed(() => {
  if (isAdjustment(layer)) return 'Everything beneath this layer';
  if (isGroup(layer)) return passesThrough(layer) ? 'Passes through' : 'Its layers, as one picture';
  const info = media.infoOf(layer);
  if (!info) return defaultLayerName(layer.source);
  const { format, picture, duration } = info;
  const matrix = picture?.color && FILE.params.matrix.options[picture.color.matrix];
  const extent =
    duration === undefined
      ? picture && `${picture.width} × ${picture.height}`
      : duration < 1
        ? `${round(duration, 2)} s`
        : formatLength(duration);
  return [...new Set([...format, picture?.firstField && 'Interlaced', matrix, extent])].filter(Boolean).join(' · ');
});
</script>

<template>
  <NodeCard
    label="Source"
    :summary="summary"
    :problem="media.flawOf(layer)"
    :node-id="SOURCE_NODE"
    :stage="{ layerId: layer.id, nodeId: SOURCE_NODE }"
    @press="isOpen = hasControls && !isOpen"
  >
    <template v-if="hasControls" #actions>
      <IconButton
        :icon="isOpen ? ChevronDown : ChevronRight"
        label="Source settings"
        :aria-expanded="isOpen"
        @click="isOpen = !isOpen"
      />
    </template>
    <template v-if="isOpen || media.problemOf(layer)" #default><SourceControls :layer="layer" /></template>
  </NodeCard>
</template>
