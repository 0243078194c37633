<script setup lang="ts">
import { pick } from 'es-toolkit';
import { computed } from 'vue';
import { sourceRecordOf } from '@/shaders/registry';
import { editLayers } from '@/shared/edits/edit';
import type { Holder } from '@/shared/edits/properties';
import { fileName } from '@/shared/paths';
import type { Layer } from '@/shared/project';
import { fileOf } from '@/shared/sources';
import type { Rate } from '@/shared/time';
import { formatRate } from '@/shared/timecode';
import { useDocument } from '../../stores/document/document';
import { useGeometry } from '../../stores/document/geometry';
import { useLayers } from '../../stores/document/layers';
import { useMedia } from '../../stores/document/media';
import RateField from '../controls/RateField.vue';
import ParamList from '../params/ParamList.vue';
import SoundTracks from './SoundTracks.vue';

const { layer } = defineProps<{ layer: Layer }>();
const doc = useDocument();
const geometry = useGeometry();
const layers = useLayers();
const media = useMedia();
const holder: Holder = { layerId: layer.id, part: 'source' };
const info = computed(() => media.infoOf(layer));

const file = computed(() => fileOf(layer));
const record = sourceRecordOf(layer);
const params = computed(() =>
  record.controls ? pick(record.params, record.controls(geometry.sourceContextOf(layer, 0))) : record.params,
);

const facts = computed(() => {
  const { picture, sound } = info.value ?? {};
  return [
    picture && `${Math.round(picture.width)} × ${Math.round(picture.height)}`,
    picture?.fps && `${formatRate(picture.fps)} fps`,
    picture?.color && `${picture.color.range} range`,
    picture?.hasAlpha && 'alpha',
    sound && `${sound.sampleRate / 1000} kHz ${['mono', 'stereo'][sound.channels - 1] ?? 'surround'}`,
  ].filter(Boolean);
});

const setSequenceRate = (sequenceRate: Rate) =>
  doc.apply(
    'Change frame rate',
    editLayers([layer.id], ({ source }) => Object.assign(source, { sequenceRate })),
  );

const playAllFrames = () =>
  doc.apply(
    'Play all frames',
    editLayers([layer.id], ({ source }) => Reflect.deleteProperty(source, 'frames')),
  );
</script>

<template>
  <template v-if="file">
    <div class="labelled">
      File
      <div class="row">
        <span class="grow dim clipped" :data-tip="file.path">{{ fileName(file.path) }}</span>
        <button class="button small" :class="{ primary: media.problemOf(layer) }" @click="layers.relink(file.path)">
          Relink…
        </button>
      </div>
    </div>
    <div v-if="info" class="labelled">
      Found <span class="dim">{{ facts.join(' · ') }}</span>
    </div>
    <div v-if="file.frames" class="labelled">
      Frames
      <div class="row">
        <span class="grow dim">{{ file.frames.join(' to ') }}</span>
        <button class="button small" @click="playAllFrames">Play all</button>
      </div>
    </div>
    <div v-if="file.sequenceRate" class="labelled">
      Frame rate <RateField :value="file.sequenceRate" @change="setSequenceRate" />
    </div>
  </template>
  <ParamList :holder="holder" :params="params" />
  <SoundTracks v-if="info?.sound?.tracks[1]" :holder="holder" :tracks="info.sound.tracks" />
</template>
