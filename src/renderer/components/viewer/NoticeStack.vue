<script setup lang="ts">
import { Info, TriangleAlert, X } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { useNotices, type Notice } from '../../stores/shell/notices';
import IconButton from '../controls/IconButton.vue';

const MOST_AT_FIRST = 5;

const notices = useNotices();
const showsAll = ref(false);
const earlierCount = computed(() => Math.max(0, notices.shown.length - MOST_AT_FIRST));
watch(earlierCount, (count) => (showsAll.value &&= count > 0));

function accept(notice: Notice): void {
  notices.dismiss(notice);
  void notices.attempt(notice.action!.run);
}
</script>

<template>
  <div class="stack">
    <div v-if="earlierCount > 0" class="floating row notice">
      <p class="grow dim">{{ notices.shown.length }} notices</p>
      <button v-if="!showsAll" class="button" @click="showsAll = true">Show {{ earlierCount }} earlier</button>
      <button class="button" @click="notices.clear">Dismiss all</button>
    </div>
    <div
      v-for="notice in notices.shown.slice(showsAll ? 0 : earlierCount)"
      :key="notice.text"
      class="floating row notice"
      :role="notice.isError ? 'alert' : 'status'"
    >
      <component :is="notice.isError ? TriangleAlert : Info" :class="notice.isError ? 'bad' : 'dim'" />
      <p class="grow">{{ notice.text }}</p>
      <button v-if="notice.action" class="button primary" @click="accept(notice)">{{ notice.action.label }}</button>
      <IconButton :icon="X" label="Dismiss" @click="notices.dismiss(notice)" />
    </div>
  </div>
</template>

<style scoped>
.stack {
  position: absolute;
  inset: auto 16px 10px;
  z-index: 10;
  display: grid;
  grid-auto-rows: max-content;
  grid-template-columns: fit-content(760px);
  justify-content: center;
  gap: 8px;
  max-height: calc(100% - 20px);
  overflow-y: auto;
  pointer-events: none;
}

.notice {
  gap: 10px;
  min-height: 42px;
  padding: 8px 8px 8px 14px;
  pointer-events: auto;

  & p {
    overflow-wrap: anywhere;
    white-space: pre-line;
    user-select: text;
  }
}
</style>
