<script setup lang="ts">
import { shallowRef, watch } from 'vue';
import { formatColor } from '@/shared/color';
import { coalesce } from '../../stores/coalesce';
import { usePreview } from '../../stores/preview';
import { useViewport } from '../../stores/viewport';

const preview = usePreview();
const viewport = useViewport();
const readout = shallowRef<{ at: string; color: string; alpha: string }>();

const read = coalesce(async () => {
  const pixel = viewport.pixelUnderPointer;
  // The viewer itself reports a picture that cannot be drawn.
  const bytes = pixel && (await preview.readShown(pixel).catch(() => undefined));
  const channels = [...(bytes ?? [])].map((byte) => byte / 255);
  readout.value = bytes && {
    at: pixel.join(', '),
    color: formatColor(channels.slice(0, 3)).toUpperCase(),
    alpha: channels[3]!.toFixed(2),
  };
});

watch([() => viewport.pixelUnderPointer, () => preview.isSettled], read);
</script>

<template>
  <span class="dim figures readout" aria-label="Pixel under the pointer">
    <template v-if="readout">{{ readout.at }} &nbsp; {{ readout.color }} &nbsp; α {{ readout.alpha }}</template>
  </span>
</template>

<style scoped>
.readout {
  padding-right: 4px;
  font-size: 12px;
}
</style>
