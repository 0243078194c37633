<script setup lang="ts">
import { range } from 'es-toolkit';
import { computed, shallowRef } from 'vue';
import { formatColor, type Rgb } from '@/shared/color';
import { mapPoint, type Point } from '@/shared/geometry';
import { useEyedropper } from '../../stores/viewer/eyedropper';
import PaintedCanvas from '../controls/PaintedCanvas.vue';
import { dragGesture } from '../drag';
import { distance, mix } from './points';
import { canvasPoint, stagePoint } from './spaces';

const LENS = { cells: 11, cellSize: 10 };

const eyedropper = useEyedropper();
const pointer = shallowRef<PointerEvent>();

const pixelUnder = (event: PointerEvent) => mapPoint(eyedropper.sampled!.fromCanvas, canvasPoint(event));

/** Undefined outside the picture, and where it is clear. */
function colorAt(point: Point): Rgb | undefined {
  const { width, height, data } = eyedropper.sampled!;
  const [x, y] = [Math.floor(point[0]), Math.floor(point[1])];
  const at = (y * width + x) * 4;
  if (x < 0 || y < 0 || x >= width || y >= height || data[at + 3] === 0) return undefined;
  return [data[at]! / 255, data[at + 1]! / 255, data[at + 2]! / 255];
}

const color = computed(() => eyedropper.sampled && pointer.value && colorAt(pixelUnder(pointer.value)));

function paintLens(context: CanvasRenderingContext2D): void {
  const { cells, cellSize } = LENS;
  const [x, y] = pixelUnder(pointer.value!);
  for (const cell of range(cells ** 2)) {
    const [column, row] = [cell % cells, Math.floor(cell / cells)];
    context.fillStyle = formatColor(colorAt([x + column - (cells >> 1), y + row - (cells >> 1)]) ?? [0.1, 0.1, 0.1]);
    context.fillRect(column * cellSize, row * cellSize, cellSize, cellSize);
  }
}

function pick(press: PointerEvent): void {
  const { request, sampled } = eyedropper;
  if (!request || !sampled) return;
  const crossed: Rgb[] = [];
  let last = pixelUnder(press);
  dragGesture(press, {
    isImmediate: true,
    move(event) {
      // The pointer jumps between events, so every pixel on the way is taken.
      const [from, to] = [last, (last = pixelUnder(event))];
      const steps = Math.max(1, Math.round(distance(from, to)));
      for (let step = 1; step <= steps; step++) {
        const found = colorAt(mix(from, to, step / steps));
        if (found) crossed.push(found);
      }
      if (crossed.length > 0) request.pick(crossed, press);
    },
    end: () => crossed.length > 0 && eyedropper.stop(),
  });
}
</script>

<template>
  <div
    class="cover picking"
    :class="{ ready: eyedropper.sampled }"
    @pointerdown="pick"
    @pointermove="pointer = $event"
    @pointerleave="pointer = undefined"
  >
    <div
      v-if="eyedropper.sampled && pointer"
      class="floating lens"
      role="img"
      aria-label="Magnifier"
      :style="{
        translate: stagePoint(pointer)
          .map((each) => `${each > 160 ? each - 140 : each + 20}px`)
          .join(' '),
      }"
    >
      <div class="cells"><PaintedCanvas :paint="paintLens" /></div>
      <p class="figures">{{ color ? formatColor(color).toUpperCase() : 'Nothing here' }}</p>
    </div>
  </div>
</template>

<style scoped>
.picking {
  cursor: progress;

  &.ready {
    cursor: crosshair;
  }
}

.lens {
  width: 110px;
  overflow: hidden;
  font-size: 12px;
  line-height: 22px;
  text-align: center;
  pointer-events: none;
}

.cells {
  position: relative;
  height: 110px;

  &::after {
    content: '';
    position: absolute;
    inset: 49px;
    border: 1px solid #fff;
    outline: 1px solid #000;
  }
}
</style>
