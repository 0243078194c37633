<script setup lang="ts">
import { X } from '@lucide/vue';
import { onBeforeUnmount, onMounted, useTemplateRef } from 'vue';
import { usePanels } from '../../stores/shell/panels';
import IconButton from '../controls/IconButton.vue';

defineProps<{ title: string; width: number; isBare?: boolean }>();
const panels = usePanels();
const dialog = useTemplateRef('dialog');
const close = () => (panels.dialog = undefined);

onMounted(() => dialog.value!.showModal());
// Closing gives the focus back to whatever had it.
onBeforeUnmount(() => dialog.value!.close());
</script>

<template>
  <dialog
    ref="dialog"
    class="floating"
    :class="{ bare: isBare }"
    closedby="any"
    :aria-label="title"
    :style="{ width: `${width}px` }"
    @cancel.prevent="close"
  >
    <slot v-if="isBare" />
    <template v-else>
      <header class="row" tabindex="-1" autofocus>
        <h2 class="grow">{{ title }}</h2>
        <IconButton :icon="X" label="Close" @click="close" />
      </header>
      <div class="body"><slot /></div>
      <footer v-if="$slots.footer" class="row"><slot name="footer" /></footer>
    </template>
  </dialog>
</template>

<style scoped>
dialog {
  display: flex;
  flex-direction: column;
  max-height: calc(100% - 32px);
  background: #222225;

  &.bare {
    margin-top: 12vh;
  }

  &::backdrop {
    background: #0006;
  }
}

header {
  padding: 14px 12px 12px 18px;
  outline: none;
}

h2 {
  font-size: 15px;
  font-weight: 600;
}

.body {
  padding: 0 18px 16px;
  overflow-y: auto;
}

footer {
  justify-content: end;
  gap: 8px;
  padding: 12px 18px;
  border-top: 1px solid var(--line);
}
</style>
