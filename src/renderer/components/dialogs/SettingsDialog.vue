<script setup lang="ts">
import { computed, ref } from 'vue';
import { catalog } from '@/shaders/registry';
import { resizeCanvas } from '@/shared/edits/canvas';
import { inTurn } from '@/shared/edits/edit';
import { chooseSettings } from '@/shared/edits/settings';
import { messageOf } from '@/shared/errors';
import { checkPictureSize, LIMITS } from '@/shared/limits';
import type { Project } from '@/shared/project';
import { rateValue } from '@/shared/time';
import { useDocument } from '../../stores/document/document';
import { usePanels } from '../../stores/shell/panels';
import { useTimeline } from '../../stores/timeline/timeline';
import ColorField from '../controls/ColorField.vue';
import NumberField from '../controls/NumberField.vue';
import RateField from '../controls/RateField.vue';
import SelectField from '../controls/SelectField.vue';
import SwitchControl from '../controls/SwitchControl.vue';
import CacheRow from './CacheRow.vue';
import ModalDialog from './ModalDialog.vue';

const SIZES: Record<string, string> = {
  '1920 1080': 'HD, 1920 × 1080',
  '3840 2160': '4K, 3840 × 2160',
  '1280 720': 'Small HD, 1280 × 720',
  '1080 1920': 'Upright, 1080 × 1920',
  '1080 1080': 'Square, 1080 × 1080',
};

const doc = useDocument();
const panels = usePanels();
const timeline = useTimeline();
const problem = ref('');
const awaitsPicture = computed(() => doc.isEmpty && doc.project.fromMedia.includes('size'));
const size = computed(() => (awaitsPicture.value ? 'open' : `${doc.project.width} ${doc.project.height}`));
const sizes = computed(() => ({ [size.value]: awaitsPicture.value ? 'From the first picture' : 'Custom', ...SIZES }));

function change(fields: Partial<Project>): void {
  const { width, height } = { ...doc.project, ...fields };
  try {
    checkPictureSize(width, height);
    problem.value = '';
    doc.apply('Project settings', inTurn([resizeCanvas({ width, height }, catalog), chooseSettings(fields)]));
  } catch (error) {
    problem.value = messageOf(error);
  }
}

function chooseSize(chosen: string): void {
  const [width, height] = chosen.split(' ').map(Number);
  change({ width, height });
}

function setDuration(duration: number): void {
  const { range } = doc.project;
  change({ duration, range: range && range[0] < duration ? [range[0], Math.min(range[1], duration)] : null });
}
</script>

<template>
  <ModalDialog title="Project settings" :width="400">
    <div class="form">
      <div class="labelled">
        Format
        <SelectField label="Format" :value="size" :options="sizes" @change="chooseSize" />
      </div>
      <div class="labelled">
        Size
        <div class="row">
          <NumberField
            class="field grow"
            label="Width"
            unit="px"
            :value="doc.project.width"
            :range="[1, LIMITS.pictureSide]"
            is-whole
            @change="change({ width: $event })"
          />
          <span class="dim">×</span>
          <NumberField
            class="field grow"
            label="Height"
            unit="px"
            :value="doc.project.height"
            :range="[1, LIMITS.pictureSide]"
            is-whole
            @change="change({ height: $event })"
          />
        </div>
      </div>
      <div class="labelled">Frame rate <RateField :value="doc.project.fps" @change="change({ fps: $event })" /></div>
      <div class="labelled">
        Length
        <div class="row">
          <NumberField
            class="field grow"
            label="Length"
            unit="s"
            :value="doc.project.duration"
            :step="0.01"
            :range="[0.01, LIMITS.seconds]"
            :fps="rateValue(doc.project.fps)"
            @change="setDuration"
          />
          <button class="button" :disabled="!timeline.lastEnd" @click="setDuration(timeline.lastEnd)">
            Fit to layers
          </button>
        </div>
      </div>
      <div class="labelled">
        Background
        <div class="row">
          <SwitchControl
            label="Background"
            :model-value="doc.project.background !== null"
            @update:model-value="change({ background: $event ? '#000000' : null })"
          />
          <ColorField
            v-if="doc.project.background"
            label="Background colour"
            :value="doc.project.background"
            @change="change({ background: $event })"
          />
          <span v-else class="dim">None, so it is transparent</span>
        </div>
      </div>
      <CacheRow />
      <p v-if="problem" class="bad" role="alert">{{ problem }}</p>
    </div>
    <template #footer><button class="button primary" @click="panels.dialog = undefined">Done</button></template>
  </ModalDialog>
</template>

<style scoped>
.form {
  display: grid;
  gap: 6px;
}
</style>
