<script setup lang="ts">
import { useElementVisibility } from '@vueuse/core';
import { ref, useTemplateRef, watch } from 'vue';
import type { Project } from '@/shared/project';
import type { Inspection } from '../../player/shown-picture';
import { useThumbnails, type Thumbnail } from '../../stores/viewer/thumbnails';

const { width, height, stage, project } = defineProps<{
  width: number;
  height: number;
  stage?: Inspection;
  project?: Project;
}>();
const thumbnails = useThumbnails();
const canvas = useTemplateRef('canvas');
const isVisible = useElementVisibility(canvas);
const hasPicture = ref(false);

function show(thumbnail: Thumbnail): void {
  if (!canvas.value) return;
  hasPicture.value = true;
  const bytes = new Uint8ClampedArray(thumbnail.data);
  for (let at = 0; thumbnail.isMatte && at < bytes.length; at += 4)
    bytes.fill(bytes[at + 3]!, at, at + 3)[at + 3] = 255;
  Object.assign(canvas.value, { width: thumbnail.width, height: thumbnail.height });
  canvas.value
    .getContext('2d', { willReadFrequently: true })!
    .putImageData(new ImageData(bytes, thumbnail.width), 0, 0);
}

watch([isVisible, () => JSON.stringify(stage), () => project], (_now, _before, onCleanup) => {
  const box = { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) };
  if (isVisible.value) onCleanup(thumbnails.follow({ stage, project, box, element: canvas.value!, show }));
});
</script>

<template>
  <span class="thumbnail" :style="{ width: `${width}px`, height: `${height}px` }" aria-hidden="true">
    <canvas ref="canvas" width="1" height="1" :class="{ blank: !hasPicture }" />
  </span>
</template>

<style scoped>
.thumbnail {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: center;
  overflow: hidden;
  border-radius: 4px;
  background: var(--well);
}

canvas {
  max-width: 100%;
  max-height: 100%;
  background: var(--checker);
}

.blank {
  opacity: 0;
}
</style>
