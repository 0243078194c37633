<script setup lang="ts">
import { Search } from '@lucide/vue';
import { computed, nextTick, ref, useId, watch } from 'vue';
import { useNotices } from '../../stores/shell/notices';
import { usePanels } from '../../stores/shell/panels';
import ModalDialog from './ModalDialog.vue';
import { search, type SearchItem } from './search';

const { items } = defineProps<{ title: string; items: readonly SearchItem[] }>();
const notices = useNotices();
const panels = usePanels();
const id = useId();
const query = ref('');
const active = ref(0);
const found = computed(() => search(items, query.value));

function step(by: number): void {
  active.value = (active.value + by + found.value.length) % found.value.length;
  document.getElementById(`${id}-${active.value}`)?.scrollIntoView({ block: 'nearest' });
}

async function choose(item: SearchItem | undefined): Promise<void> {
  if (!item) return;
  panels.dialog = undefined;
  await nextTick();
  await notices.attempt(item.run);
}

watch(query, () => (active.value = 0));
</script>

<template>
  <ModalDialog :title="title" :width="760" is-bare>
    <div class="row query">
      <Search class="dim" />
      <input
        v-model="query"
        class="grow"
        role="combobox"
        aria-expanded="true"
        :aria-label="title"
        :aria-controls="id"
        :aria-activedescendant="`${id}-${active}`"
        :placeholder="title"
        @keydown.down.prevent="step(1)"
        @keydown.up.prevent="step(-1)"
        @keydown.enter.prevent="choose(found[active])"
      />
    </div>
    <ul :id="id" role="listbox" tabindex="-1" :aria-label="title">
      <li
        v-for="(item, index) in found"
        :id="`${id}-${index}`"
        :key="index"
        class="row"
        role="option"
        :aria-selected="index === active"
        @pointermove="active = index"
        @click="choose(item)"
      >
        <span class="label">{{ item.label }}</span>
        <span class="grow dim clipped detail">{{ item.detail }}</span>
        <kbd>{{ item.tag }}</kbd>
      </li>
      <li v-if="found.length === 0" class="row dim">Nothing matches.</li>
    </ul>
  </ModalDialog>
</template>

<style scoped>
.query {
  flex: none;
  gap: 10px;
  padding: 0 16px;
  border-bottom: 1px solid var(--line);

  & input {
    height: 46px;
    outline: none;
    font-size: 15px;
  }
}

ul {
  max-height: min(440px, 60vh);
  padding: 6px;
  overflow-y: auto;
}

li {
  gap: 10px;
  min-height: 32px;
  padding: 7px 10px;
  border-radius: var(--radius);
  cursor: pointer;

  &[aria-selected='true'] {
    background: var(--control-hover);

    & .detail {
      white-space: normal;
    }
  }
}

.label {
  min-width: 130px;
  white-space: nowrap;
}
</style>
