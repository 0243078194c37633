<script setup lang="ts">
import { X } from '@lucide/vue';
import type { FileParam } from '@/shared/params';
import { fileName } from '@/shared/paths';
import { ask } from '../../bridge';
import { useEffectFiles } from '../../stores/document/effect-files';
import { effectReading, useEffects } from '../../stores/document/effects';
import { useLayers } from '../../stores/document/layers';
import { useNotices } from '../../stores/shell/notices';
import IconButton from '../controls/IconButton.vue';

const { param } = defineProps<{ param: FileParam; value: string }>();
const emit = defineEmits<{ change: [string] }>();
const effectFiles = useEffectFiles();
const effects = useEffects();
const layers = useLayers();
const notices = useNotices();

async function choose(): Promise<void> {
  const [path] = await ask('files:pick', { title: param.label, kind: 'file', extensions: [...param.extensions] });
  if (!path) return;
  const reader = effectReading(path);
  if (reader) await effects.checkFile(reader.record, path);
  emit('change', path);
}
</script>

<template>
  <div class="row grow">
    <button class="field grow clipped" :data-tip="value || undefined" @click="notices.attempt(choose)">
      {{ value ? fileName(value) : 'Choose a file…' }}
    </button>
    <button
      v-if="effectFiles.problemOf(value)"
      class="button small primary"
      @click="notices.attempt(() => layers.relink(value))"
    >
      Relink…
    </button>
    <IconButton v-if="value" :icon="X" label="Clear the file" @click="emit('change', '')" />
  </div>
</template>
