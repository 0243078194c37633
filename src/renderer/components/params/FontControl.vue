<script setup lang="ts">
import { uniq } from 'es-toolkit';
import { computed, onMounted, shallowRef } from 'vue';
import SelectField from '../controls/SelectField.vue';

const GENERIC_FONTS = { 'sans-serif': 'Sans-serif', serif: 'Serif', monospace: 'Monospace' };

const { value } = defineProps<{ label: string; value: string }>();
const emit = defineEmits<{ change: [string] }>();
const installed = shallowRef<string[]>([]);

const options = computed((): Record<string, string> => {
  const fonts = { ...GENERIC_FONTS, ...Object.fromEntries(installed.value.map((family) => [family, family])) };
  return value in fonts
    ? fonts
    : { [value]: installed.value.length > 0 ? `${value} (not installed)` : value, ...fonts };
});

/** The browser lists fonts only just after a click or a key, so this is tried again on each. */
async function listFonts(): Promise<void> {
  if (installed.value.length > 0) return;
  const { queryLocalFonts } = window as unknown as { queryLocalFonts(): Promise<{ family: string }[]> };
  const fonts = await queryLocalFonts().catch(() => []);
  installed.value = uniq(fonts.map(({ family }) => family)).sort();
}

onMounted(listFonts);
</script>

<template>
  <SelectField
    class="grow"
    :label="label"
    :value="value"
    :options="options"
    @focus="listFonts"
    @change="emit('change', $event)"
  />
</template>
