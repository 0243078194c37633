<!-- Edits the selected mask where it lies on the picture. -->
<script setup lang="ts">
import { watchEffect } from 'vue';
import { isDrawn } from '@/shaders/effects/mask/shape';
import type { Id } from '@/shared/project';
import { useSelection } from '../../../stores/document/selection';
import { useViewer } from '../../../stores/viewer/viewer';
import { useLayerSpace } from '../spaces';
import BoxGrips from './BoxGrips.vue';
import { useMaskShape } from './mask';
import PathGrips from './PathGrips.vue';

const { layerId, effectId } = defineProps<{ layerId: Id; effectId: Id }>();
const selection = useSelection();
const viewer = useViewer();
const space = useLayerSpace(layerId);
const { values } = useMaskShape(layerId, effectId);

// A mask with no shape yet is waiting to be drawn.
watchEffect(() => {
  if (!isDrawn(values.value)) viewer.tool = values.value.shape;
});
</script>

<template>
  <svg class="cover drawing">
    <rect class="target" width="100%" height="100%" @pointerdown.left="selection.selectNode(undefined)" />
    <component
      :is="values.shape === 'path' ? PathGrips : BoxGrips"
      v-if="space"
      :layer-id="layerId"
      :effect-id="effectId"
      :space="space"
    />
  </svg>
</template>

<style scoped>
.drawing {
  --accent: var(--wire);

  & :deep(.inside) {
    pointer-events: all;
    cursor: move;
  }
}
</style>
