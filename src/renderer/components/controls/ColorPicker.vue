<script setup lang="ts">
import { clamp } from 'es-toolkit';
import { computed, shallowRef } from 'vue';
import { HUE_GRADIENT } from '@/shaders/effects/gradients';
import { formatColor, hsvToRgb, parseColor, readTypedColor, rgbToHsv, type HexColor, type Rgb } from '@/shared/color';
import { dragGesture, fractionIn } from '../drag';
import NumberField from './NumberField.vue';
import SliderControl from './SliderControl.vue';
import TypedField from './TypedField.vue';

const { value } = defineProps<{ value: HexColor; hasAlpha?: boolean }>();
const emit = defineEmits<{ change: [HexColor] }>();

/** Grey and black have no hue, so the one that was being dragged is remembered. */
const lastSet = shallowRef<{ color: HexColor; hsv: Rgb }>();
const hsv = computed(() => (lastSet.value?.color === value ? lastSet.value.hsv : rgbToHsv(parseColor(value))));
const alpha = computed(() => parseColor(value)[3]);

function change(wanted: Rgb, wantedAlpha = alpha.value): void {
  lastSet.value = { hsv: wanted, color: formatColor([...hsvToRgb(wanted), wantedAlpha]) };
  emit('change', lastSet.value.color);
}

function dragSquare(press: PointerEvent): void {
  const square = press.currentTarget as Element;
  dragGesture(press, {
    isImmediate: true,
    move(event) {
      const [x, y] = fractionIn(square, event);
      change([hsv.value[0], clamp(x, 0, 1), clamp(1 - y, 0, 1)]);
    },
  });
}

function enter(typed: string, explain: (message: string) => void): void {
  const color = readTypedColor(typed);
  if (color) emit('change', color);
  else explain('Type a colour such as #2FA84A.');
}
</script>

<template>
  <div class="picker">
    <div class="square" :style="{ backgroundColor: formatColor(hsvToRgb([hsv[0], 1, 1])) }" @pointerdown="dragSquare">
      <i :style="{ left: `${hsv[1] * 100}%`, bottom: `${hsv[2] * 100}%` }" />
    </div>
    <SliderControl
      label="Hue"
      :value="hsv[0]"
      :min="0"
      :max="359"
      :step="1"
      :gradient="HUE_GRADIENT"
      @change="change([$event, hsv[1], hsv[2]])"
    />
    <SliderControl
      v-if="hasAlpha"
      label="Alpha"
      :value="alpha"
      :min="0"
      :max="1"
      :step="0.01"
      :gradient="['transparent', value.slice(0, 7)]"
      @change="change(hsv, $event)"
    />
    <div class="row">
      <TypedField class="field grow" label="Hex colour" :text="value.toUpperCase()" @enter="enter" />
      <span class="dim">S</span
      ><NumberField
        class="field"
        label="Saturation"
        unit="%"
        :value="hsv[1]"
        :step="0.01"
        :range="[0, 1]"
        @change="change([hsv[0], $event, hsv[2]])"
      />
      <span class="dim">V</span
      ><NumberField
        class="field"
        label="Value"
        unit="%"
        :value="hsv[2]"
        :step="0.01"
        :range="[0, 1]"
        @change="change([hsv[0], hsv[1], $event])"
      />
    </div>
  </div>
</template>

<style scoped>
.picker {
  display: grid;
  grid-template-columns: 240px;
  gap: 4px;
  padding: 10px;
}

.square {
  position: relative;
  height: 140px;
  border-radius: 5px;
  background-image: linear-gradient(transparent, #000), linear-gradient(90deg, #fff, transparent);
  cursor: crosshair;

  & i {
    position: absolute;
    width: 12px;
    height: 12px;
    margin: -6px;
    border: 2px solid #fff;
    border-radius: 50%;
    box-shadow: 0 0 0 1px #0008;
    pointer-events: none;
  }
}
</style>
