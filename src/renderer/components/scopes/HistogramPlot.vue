<script setup lang="ts">
import type { Pixels } from '@/shaders/core/effect';
import type { Size } from '@/shared/geometry';
import PaintedCanvas from '../controls/PaintedCanvas.vue';
import { histogramsOf, LEVELS } from './plots';

const COLORS = ['#b8382f', '#2f9a45', '#2f55c0'];

const { pixels } = defineProps<{ pixels: Pixels }>();

function paint(context: CanvasRenderingContext2D, { width, height }: Size): void {
  const histograms = histogramsOf(pixels);
  const tallest = Math.max(1, ...histograms.map((counts) => Math.max(...counts)));
  context.globalCompositeOperation = 'lighter';
  histograms.forEach((counts, channel) => {
    context.beginPath();
    context.moveTo(0, height);
    // The root keeps a flat backdrop's spike from hiding everything else.
    counts.forEach((count, level) =>
      context.lineTo(((level + 0.5) / LEVELS) * width, height * (1 - Math.sqrt(count / tallest))),
    );
    context.lineTo(width, height);
    context.fillStyle = COLORS[channel]!;
    context.fill();
  });
}
</script>

<template>
  <PaintedCanvas :paint="paint" />
</template>
