<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue';
import { computedAsync } from '@vueuse/core';
import { computed, reactive, ref } from 'vue';
import { EXPORT_FORMATS, type ExportSettings } from '@/shared/export';
import { fileName } from '@/shared/paths';
import { formatTimecode } from '@/shared/timecode';
import { useDocument } from '../../stores/document/document';
import { useExporting } from '../../stores/shell/exporting';
import { useMedia } from '../../stores/document/media';
import { usePanels } from '../../stores/shell/panels';
import { usePlayback } from '../../stores/timeline/playback';
import { useTimeline } from '../../stores/timeline/timeline';
import LabelledSwitch from '../controls/LabelledSwitch.vue';
import NumberField from '../controls/NumberField.vue';
import RateField from '../controls/RateField.vue';
import SegmentedControl from '../controls/SegmentedControl.vue';
import SelectField from '../controls/SelectField.vue';
import { EXPORT_TARGETS, type ExportTarget } from './export-targets';
import ExportProgress from './ExportProgress.vue';
import ModalDialog from './ModalDialog.vue';

const PICTURE_FORMATS = { png: 'PNG', jpg: 'JPEG', webp: 'WebP' };
const QUALITIES = { usual: 'Clean', small: 'Smaller file', best: 'Highest' };
const QUALITY_VALUES = { usual: undefined, small: 50, best: 100 };
const LOSSY_FORMATS = ['mp4', 'webm', 'jpg', 'webp'];

const doc = useDocument();
const exporting = useExporting();
const media = useMedia();
const panels = usePanels();
const playback = usePlayback();
const timeline = useTimeline();

const targetName = ref(
  (exporting.lastTarget ?? (exporting.doesAnythingMove() ? 'web' : 'still')) as keyof typeof EXPORT_TARGETS,
);
const chosen = reactive({
  picture: 'png' as keyof typeof PICTURE_FORMATS,
  quality: 'usual' as keyof typeof QUALITIES,
  scale: 1,
  fps: doc.project.fps,
  usesRange: doc.project.range !== null,
  endsWithClips: false,
  isDeep: false,
  isMatte: false,
  eachVariant: doc.project.variants.length > 0,
});

const target = computed((): ExportTarget => EXPORT_TARGETS[targetName.value]);
const kind = computed(() => EXPORT_FORMATS[target.value.settings.format].kind);
const format = computed(() => (kind.value === 'still' ? chosen.picture : target.value.settings.format));
const isOneFrame = computed(() => targetName.value === 'still');
const marked = computed(() => (chosen.usesRange ? doc.project.range : null));
/** Trimming a clip does not shorten the project, whose still layers would go on without it. */
const outlastsClips = computed(
  () => !marked.value && timeline.lastEnd > 0 && playback.frameAt(timeline.lastEnd) <= playback.lastFrame,
);
const range = computed(
  () =>
    marked.value ??
    ([0, outlastsClips.value && chosen.endsWithClips ? timeline.lastEnd : doc.project.duration] as const),
);
const size = computed(() =>
  [doc.project.width, doc.project.height].map((side) => Math.max(1, Math.round(side * chosen.scale))),
);
const canVary = computed(() => kind.value !== 'sound' && doc.project.variants.length > 0);
const isSilent = computed(() => ![...doc.layers.values()].some((layer) => media.infoOf(layer)?.sound && !layer.muted));
const isTransparent = computedAsync(() => exporting.showsTransparency().catch(() => false), false);
const losesAlpha = computed(
  () => kind.value !== 'sound' && !chosen.isMatte && !EXPORT_FORMATS[format.value].keepsAlpha,
);

function settings(): ExportSettings {
  const { scale, fps, isMatte, isDeep, quality } = chosen;
  const thisFrame = [playback.time, playback.time + 1 / playback.fps] as const;
  const when = isOneFrame.value ? { range: thisFrame, fps: doc.project.fps } : { range: range.value, fps };
  if (kind.value === 'sound') return { format: format.value, range: range.value };
  return {
    ...target.value.settings,
    ...when,
    format: format.value,
    scale,
    matte: isMatte,
    quality: LOSSY_FORMATS.includes(format.value) ? QUALITY_VALUES[quality] : undefined,
    depth: format.value === 'png' && isDeep ? 16 : undefined,
  };
}

function start(): void {
  exporting.lastTarget = targetName.value;
  void exporting.run(settings(), canVary.value && chosen.eachVariant);
}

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
          <input v-model="targetName" class="cover" type="radio" name="target" :value="name" />
          <b>{{ label }}</b>
          <span class="dim">{{ detail }}</span>
        </label>
      </div>
      <div class="options">
        <div v-if="kind === 'still'" class="labelled">
          Format <SegmentedControl v-model="chosen.picture" label="Format" :options="PICTURE_FORMATS" />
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
            <span class="dim figures">{{ size.join(' × ') }}</span>
          </div>
        </div>
        <div v-if="kind !== 'sound' && !isOneFrame" class="labelled">
          Frame rate <RateField :value="chosen.fps" @change="chosen.fps = $event" />
        </div>
        <div v-if="LOSSY_FORMATS.includes(format)" class="labelled">
          Quality
          <SelectField label="Quality" :value="chosen.quality" :options="QUALITIES" @change="chosen.quality = $event" />
        </div>
        <div class="labelled">
          Time
          <span class="dim figures">{{ isOneFrame ? timecode(playback.time) : range.map(timecode).join(' to ') }}</span>
        </div>
        <LabelledSwitch
          v-if="doc.project.range && !isOneFrame"
          v-model="chosen.usesRange"
          label="Only from the in point to the out point"
        />
        <LabelledSwitch
          v-if="outlastsClips && !isOneFrame"
          v-model="chosen.endsWithClips"
          label="Stop where the last clip ends"
        />
        <LabelledSwitch v-if="format === 'png'" v-model="chosen.isDeep" label="16 bits a channel" />
        <LabelledSwitch v-if="kind !== 'sound'" v-model="chosen.isMatte" label="Matte only"
          >Matte only, in black and white</LabelledSwitch
        >
        <LabelledSwitch v-if="canVary" v-model="chosen.eachVariant" label="Every variant"
          >Every variant ({{ doc.project.variants.length }} exports)</LabelledSwitch
        >
        <p v-if="losesAlpha && isTransparent" class="warning" role="note">
          <TriangleAlert />This format has no transparency, so the clear parts of your picture will be black.
        </p>
        <p v-if="kind === 'sound' && isSilent" class="warning" role="note">
          <TriangleAlert />No layer has sound, so the file will be silent.
        </p>
        <p v-if="media.unreadablePaths.length > 0" class="warning bad" role="alert">
          <TriangleAlert />Relink or remove {{ media.unreadablePaths.map(fileName).join(', ') }} first.
        </p>
      </div>
    </div>
    <template #footer>
      <button class="button" @click="panels.dialog = undefined">Cancel</button>
      <button class="button primary" :disabled="media.unreadablePaths.length > 0" @click="start">Export…</button>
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
