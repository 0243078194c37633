<script setup lang="ts">
import { shallowRef, watch } from 'vue';
import { formatColor } from '@/shared/color';
import { coalesce } from '../../player/coalesce';
import { usePreview } from '../../stores/viewer/preview';
import { useViewport } from '../../stores/viewer/viewport';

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
  <p v-if="readout" class="dim figures readout" aria-label="Pixel under the pointer">
    {{ readout.at }} &nbsp; {{ readout.color }} &nbsp; α {{ readout.alpha }}
  </p>
</template>

<style scoped>
.readout {
  position: absolute;
  right: 0;
  bottom: 0;
  padding: 4px 10px;
  border-top-left-radius: var(--radius);
  background: var(--stage);
  font-size: 12px;
  pointer-events: none;
}
</style>
