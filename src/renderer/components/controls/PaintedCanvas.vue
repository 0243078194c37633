<!-- A canvas that is painted again when its size, or anything that `paint` reads, changes. -->
<script setup lang="ts">
import { useDevicePixelRatio, useElementSize } from '@vueuse/core';
import { useTemplateRef, watchPostEffect } from 'vue';
import type { Size } from '@/shared/geometry';

const { paint } = defineProps<{ paint: (context: CanvasRenderingContext2D, size: Size) => void }>();
const canvas = useTemplateRef('canvas');
const { width, height } = useElementSize(canvas);
const { pixelRatio } = useDevicePixelRatio();

watchPostEffect(() => {
  if (!canvas.value || width.value < 1 || height.value < 1) return;
  canvas.value.width = Math.round(width.value * pixelRatio.value);
  canvas.value.height = Math.round(height.value * pixelRatio.value);
  // Painting on the CPU keeps these small pictures out of the viewer's queue on the GPU.
  const context = canvas.value.getContext('2d', { willReadFrequently: true })!;
  context.scale(pixelRatio.value, pixelRatio.value);
  paint(context, { width: width.value, height: height.value });
});
</script>

<template>
  <canvas ref="canvas" class="cover" />
</template>
