<script setup lang="ts">
import { ref, useId } from 'vue';
import type { HexColor } from '@/shared/color';
import ColorPicker from './ColorPicker.vue';

const { hasAlpha } = defineProps<{ label: string; value: HexColor | null; hasAlpha?: boolean }>();
const emit = defineEmits<{ change: [HexColor] }>();
const id = useId();
const isOpen = ref(false);
</script>

<template>
  <span class="color">
    <button
      class="swatch"
      :popovertarget="id"
      :aria-label="`${label}: ${value ?? 'none'}`"
      :data-tip="value?.toUpperCase()"
      :style="{ '--color': value ?? 'transparent' }"
    />
    <div :id="id" popover class="floating" @beforetoggle="isOpen = $event.newState === 'open'">
      <ColorPicker
        v-if="isOpen"
        :value="value ?? '#808080'"
        :has-alpha="hasAlpha"
        @change="emit('change', hasAlpha ? $event : $event.slice(0, 7))"
      />
    </div>
  </span>
</template>

<style scoped>
.color {
  display: inline-flex;
  flex: none;
  width: 36px;
}

.swatch {
  flex: 1;
  height: 20px;
  border-radius: 5px;
  background: linear-gradient(var(--color), var(--color)), var(--checker);
  box-shadow: inset 0 0 0 1px #ffffff26;

  &:hover:enabled {
    box-shadow: inset 0 0 0 1px #fff9;
  }
}

[popover] {
  inset: auto;
  margin: 6px;
  position-area: bottom;
  position-try-fallbacks: flip-block;
}
</style>
