<script setup lang="ts">
import { clamp } from 'es-toolkit';
import { computed } from 'vue';
import { cornersOf, rectOf, type Point } from '@/shared/geometry';
import { croppedRect } from '@/shared/layer-geometry';
import { CROP_PARAMS } from '@/shared/layer-params';
import type { Values } from '@/shared/params';
import type { Id } from '@/shared/project';
import { useDocument } from '../../stores/document/document';
import { usePlayback } from '../../stores/timeline/playback';
import { dragEdit } from '../drag';
import { useParams } from '../params/use-params';
import BoxHandles from './BoxHandles.vue';
import { useLayerSpace } from './spaces';

const { layerId } = defineProps<{ layerId: Id }>();
const doc = useDocument();
const playback = usePlayback();
const space = useLayerSpace(layerId);
const { values, editFor } = useParams<Values<typeof CROP_PARAMS>>({ layerId, part: 'crop' }, CROP_PARAMS);
const box = computed(
  () => space.value && croppedRect(doc.layers.get(layerId)!, playback.timeIn(layerId), space.value.size),
);

function crop(press: PointerEvent, [across, down]: Point): void {
  const { size, pointOf } = space.value!;
  const { left, top, right, bottom } = values.value;
  const cut = (wanted: number, room: number) => clamp(Math.round(wanted), 0, Math.max(0, room - 1));
  dragEdit(press, 'Crop', (event) => {
    const [x, y] = pointOf(event);
    return editFor({
      ...(across < 0 && { left: cut(x, size.width - right) }),
      ...(across > 0 && { right: cut(size.width - x, size.width - left) }),
      ...(down < 0 && { top: cut(y, size.height - bottom) }),
      ...(down > 0 && { bottom: cut(size.height - y, size.height - top) }),
    });
  });
}
</script>

<template>
  <svg v-if="space && box" class="cover drawing">
    <polygon class="outline whole" :points="cornersOf(rectOf(space.size)).map(space.toStage).join(' ')" />
    <polygon class="outline" :points="cornersOf(box).map(space.toStage).join(' ')" />
    <BoxHandles :box="box" :to-stage="space.matrix" @resize="crop" />
  </svg>
</template>

<style scoped>
.whole {
  opacity: 0.5;
  stroke-dasharray: 4 4;
}
</style>
