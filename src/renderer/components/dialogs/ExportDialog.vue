<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue';
import { computedAsync } from '@vueuse/core';
import { storeToRefs } from 'pinia';
import { computed } from 'vue';
import { EXPORT_FORMATS } from '@/shared/export';
import { formatTimecode } from '@/shared/timecode';
import { scaledSize } from '../../engine/plan/compose';
import { EXPORT_TARGETS } from '../../export/targets';
import { useDocument } from '../../stores/document/document';
import { useLayers } from '../../stores/document/layers';
import { useMedia } from '../../stores/document/media';
import { LOSSY_FORMATS, useExportChoices } from '../../stores/shell/export-choices';
import { useExporting } from '../../stores/shell/exporting';
import { useNotices } from '../../stores/shell/notices';
import { usePanels } from '../../stores/shell/panels';
import { usePlayback } from '../../stores/timeline/playback';
import LabelledSwitch from '../controls/LabelledSwitch.vue';
import NumberField from '../controls/NumberField.vue';
import RateField from '../controls/RateField.vue';
import SegmentedControl from '../controls/SegmentedControl.vue';
import SelectField from '../controls/SelectField.vue';
import ExportProgress from './ExportProgress.vue';
import ModalDialog from './ModalDialog.vue';

const PICTURE_FORMATS = { png: 'PNG', jpg: 'JPEG', webp: 'WebP' };
const PNG_COLORS = { usual: '8-bit', deep: '16-bit', indexed: 'Indexed' };
const QUALITIES = { usual: 'Clean', small: 'Smaller file', best: 'Highest' };

const choices = useExportChoices();
const doc = useDocument();
const exporting = useExporting();
const layers = useLayers();
const media = useMedia();
const notices = useNotices();
const panels = usePanels();
const playback = usePlayback();
const { chosen } = storeToRefs(choices);

const wish = computed(choices.presentWish);
const order = computed(() => choices.orderFor(wish.value));
const flaws = computed(() => exporting.flawsOf(order.value));
const format = computed(() => order.value.settings.format);
const kind = computed(() => EXPORT_FORMATS[format.value].kind);
const isOneFrame = computed(() => wish.value.target === 'still');
const size = computed(() => scaledSize(doc.project, wish.value.scale));
const isSilent = computed(() => ![...doc.layers.values()].some((layer) => media.infoOf(layer)?.sound && !layer.muted));
const isTransparent = computedAsync(() => exporting.showsTransparency().catch(() => false), false);
const losesAlpha = computed(
  () => kind.value !== 'sound' && !wish.value.isMatte && !EXPORT_FORMATS[format.value].keepsAlpha,
);

const timecode = (seconds: number) => formatTimecode(playback.frameAt(seconds), doc.project.fps);
</script>

<template>
  <ModalDialog v-if="exporting.progress" title="Exporting" :width="420">
    <ExportProgress :progress="exporting.progress" />
    <template #footer>
      <button class="button" @click="exporting.cancel">Cancel export</button>
      <button class="button primary" @click="panels.dialog = undefined">Keep working</button>
    </template>
  </ModalDialog>
  <ModalDialog v-else title="Export" :width="680">
    <div class="columns">
      <div role="radiogroup" aria-label="What it is for">
        <label v-for="({ label, detail }, name) in EXPORT_TARGETS" :key="name" class="target">
          <input
            class="cover"
            type="radio"
            name="target"
            :checked="name === wish.target"
            @change="chosen.target = name"
          />
          <b>{{ label }}</b>
          <span class="dim">{{ detail }}</span>
        </label>
      </div>
      <div class="options">
        <div v-if="kind === 'still'" class="labelled">
          Format <SegmentedControl v-model="chosen.picture" label="Format" :options="PICTURE_FORMATS" />
        </div>
        <div v-if="format === 'png'" class="labelled">
          Colours <SegmentedControl v-model="chosen.pngColors" label="Colours" :options="PNG_COLORS" />
        </div>
        <div v-if="kind !== 'sound'" class="labelled">
          Size
          <div class="row">
            <NumberField
              class="field"
              label="Size"
              unit="%"
              :value="chosen.scale"
              :step="0.01"
              :range="[0.01, 16]"
              @change="chosen.scale = $event"
            />
            <span class="dim figures">{{ size.width }} × {{ size.height }}</span>
          </div>
        </div>
        <div v-if="kind !== 'sound' && !isOneFrame" class="labelled">
          Frame rate <RateField :value="chosen.fps ?? doc.project.fps" @change="chosen.fps = $event" />
        </div>
        <div v-if="LOSSY_FORMATS.includes(format)" class="labelled">
          Quality
          <SelectField label="Quality" :value="chosen.quality" :options="QUALITIES" @change="chosen.quality = $event" />
        </div>
        <div class="labelled">
          Time
          <span class="dim figures">{{
            isOneFrame ? timecode(playback.time) : order.settings.range!.map(timecode).join(' to ')
          }}</span>
        </div>
        <LabelledSwitch
          v-if="doc.project.range && !isOneFrame"
          v-model="chosen.usesRange"
          label="Only from the in point to the out point"
        />
        <LabelledSwitch
          v-if="choices.outlastsClips(wish) && !isOneFrame"
          v-model="chosen.endsWithClips"
          label="Stop where the last clip ends"
        />
        <LabelledSwitch v-if="kind !== 'sound'" v-model="chosen.isMatte" label="Matte only"
          >Matte only, in black and white</LabelledSwitch
        >
        <LabelledSwitch v-if="choices.canVary(wish.target)" v-model="chosen.eachVariant" label="Every variant"
          >Every variant ({{ doc.project.variants.length }} exports)</LabelledSwitch
        >
        <p v-if="losesAlpha && isTransparent" class="warning" role="note">
          <TriangleAlert />This format has no transparency, so the clear parts of your picture will be black.
        </p>
        <p v-if="kind === 'sound' && isSilent" class="warning" role="note">
          <TriangleAlert />No layer has sound, so the file will be silent.
        </p>
      </div>
    </div>
    <div v-if="flaws.length > 0" class="flaws">
      <p
        v-for="{ text, blocks, lostPath } in flaws"
        :key="text"
        class="warning"
        :class="{ bad: blocks }"
        :role="blocks ? 'alert' : 'note'"
      >
        <TriangleAlert /><span class="grow">{{ text }}</span>
        <button v-if="lostPath" class="button small" @click="notices.attempt(() => layers.relink(lostPath))">
          Relink…
        </button>
      </p>
    </div>
    <template #footer>
      <button class="button" @click="panels.dialog = undefined">Cancel</button>
      <button class="button primary" :disabled="flaws.some(({ blocks }) => blocks)" @click="exporting.run(wish)">
        Export…
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: 270px minmax(0, 1fr);
  gap: 22px;
}

.target {
  position: relative;
  display: grid;
  padding: 7px 12px;
  border-radius: 7px;

  & input {
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }

  & b {
    font-weight: 500;
  }

  & span {
    font-size: 12px;
  }

  &:hover {
    background: var(--control);
  }

  &:has(:checked) {
    background: #f2a33c1c;
    box-shadow: inset 0 0 0 1px var(--accent);
  }
}

.options {
  display: grid;
  align-content: start;
  gap: 8px;

  & .segments {
    justify-self: start;
  }
}

.flaws {
  display: grid;
  gap: 4px;
  max-height: max(90px, 100vh - 590px);
  margin-top: 12px;
  overflow-y: auto;

  & .warning {
    align-items: center;
    padding-block: 6px;
  }
}

.warning {
  display: flex;
  gap: 8px;
  padding: 10px;
  border-radius: 7px;
  background: var(--well);
  overflow-wrap: anywhere;

  & svg {
    margin-top: 1px;
    color: var(--accent);
  }
}
</style>
