<script setup lang="ts">
import { pick, xor } from 'es-toolkit';
import { computed } from 'vue';
import type { Holder } from '@/shared/edits/properties';
import { FILE } from '@/shared/sources';
import type { SoundTrackInfo } from '../../media/types';
import LabelledSwitch from '../controls/LabelledSwitch.vue';
import { useParams } from '../params/use-params';

const { holder, tracks } = defineProps<{ holder: Holder; tracks: readonly SoundTrackInfo[] }>();
const { values, set } = useParams<{ soundTracks: readonly number[] }>(() => holder, pick(FILE.params, ['soundTracks']));

const usual = computed(() => tracks.flatMap(({ isUsual }, index) => (isUsual ? [index + 1] : [])));
const playing = computed(() => {
  const chosen = values.value.soundTracks.filter((number) => tracks[number - 1]);
  return chosen.length > 0 ? chosen : usual.value;
});

/** Switching off the last track that plays passes on to the next. Silence is the layer's Mute. */
function toggle(number: number): void {
  const toggled = xor(playing.value, [number]).sort((a, b) => a - b);
  const chosen = toggled.length > 0 ? toggled : [(number % tracks.length) + 1];
  set({ soundTracks: xor(chosen, usual.value).length > 0 ? chosen : [] });
}
</script>

<template>
  <div role="group" aria-label="Sound tracks">
    <h3 class="heading">Sound tracks</h3>
    <LabelledSwitch
      v-for="({ label }, index) in tracks"
      :key="index"
      :label="`${index + 1}: ${label}`"
      :model-value="playing.includes(index + 1)"
      @update:model-value="toggle(index + 1)"
    />
  </div>
</template>
