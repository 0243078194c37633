<!-- Shows the `data-tip` and `data-keys` of whatever the pointer or the keyboard rests on. -->
<script setup lang="ts">
import { useEventListener, useTimeoutFn } from '@vueuse/core';
import { nextTick, shallowRef, useTemplateRef } from 'vue';

const REST_MS = 500;

const popover = useTemplateRef('popover');
const tip = shallowRef<DOMStringMap>();
let target: HTMLElement | null = null;

const { start, stop } = useTimeoutFn(
  async () => {
    tip.value = { ...target?.dataset };
    await nextTick();
    if (target?.isConnected) popover.value?.showPopover({ source: target });
  },
  REST_MS,
  { immediate: false },
);

function hide(): void {
  stop();
  popover.value?.hidePopover();
}

useEventListener(['pointerover', 'keyup'], (event: Event) => {
  if (event instanceof KeyboardEvent && event.key !== 'Tab') return;
  const next = (event.target as Element).closest<HTMLElement>('[data-tip]');
  if (next === target) return;
  hide();
  target = next;
  if (next && !(event as PointerEvent).buttons) start();
});
useEventListener(['pointerdown', 'keydown', 'wheel', 'blur'], hide, { capture: true, passive: true });
</script>

<template>
  <div ref="popover" popover="manual" class="floating tip" role="tooltip">
    {{ tip?.tip }}<kbd v-if="tip?.keys">{{ tip.keys }}</kbd>
  </div>
</template>

<style scoped>
.tip {
  inset: auto;
  width: max-content;
  max-width: 280px;
  margin: 6px;
  padding: 5px 9px;
  border-radius: var(--radius);
  background: #0e0e10;
  font-size: 12px;
  overflow-wrap: anywhere;
  pointer-events: none;
  position-area: bottom;
  position-try-fallbacks: flip-block;

  & kbd {
    margin-left: 8px;
  }
}
</style>
