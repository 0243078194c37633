<!-- The filmstrip and the waveform on a clip's bar. -->
<script setup lang="ts">
import { isEqual } from 'es-toolkit';
import { computed } from 'vue';
import { toLayerTime } from '@/shared/edits/timing';
import type { Size } from '@/shared/geometry';
import { sourceTimeOf } from '@/shared/layer-time';
import type { FileSource } from '@/shared/sources';
import { PEAKS_PER_SECOND } from '../../derived/waveforms';
import { useFilmstrips } from '../../stores/timeline/filmstrips';
import { useMedia } from '../../stores/document/media';
import { useTimeline, type Row } from '../../stores/timeline/timeline';
import { useWaveforms } from '../../stores/timeline/waveforms';
import PaintedCanvas from '../controls/PaintedCanvas.vue';

const WAVE_HEIGHT_UNDER_FILM = 11;
const WAVE_STEP = 2;

const { row, left } = defineProps<{ row: Row; left: number }>();
const filmstrips = useFilmstrips();
const media = useMedia();
const timeline = useTimeline();
const waveforms = useWaveforms();

/** The row as it was when something that is painted last changed, so that editing an effect paints nothing. */
const paintedFrom = ({ clock, layer: { source, speed, loop, muted } }: Row) => [clock, source, speed, loop, muted];
const clip = computed<Row>((before) => (before && isEqual(paintedFrom(before), paintedFrom(row)) ? before : row));

const layerTimeAt = (x: number) => toLayerTime(clip.value.clock, timeline.timeAt(left + x));
const sourcePerPixel = () => (clip.value.clock.pace * clip.value.layer.speed) / timeline.pixelsPerSecond;

/** Tiles are counted from the source's start, at times that double in step, so a drag or a zoom finds them drawn. */
function paintFilm(context: CanvasRenderingContext2D, { width, height }: Size, picture: Size, duration: number): void {
  const tileWidth = Math.max(12, Math.round((height * picture.width) / picture.height));
  const grain = 2 ** Math.floor(Math.log2(tileWidth * sourcePerPixel()));
  const scrolled = (layerTimeAt(0) * clip.value.layer.speed) / sourcePerPixel();
  for (let x = -(scrolled % tileWidth); x < width; x += tileWidth) {
    const time = Math.floor(sourceTimeOf(clip.value.layer, layerTimeAt(x), duration) / grain + 1e-6) * grain;
    const tile = filmstrips.tileAt(clip.value.layer.source as FileSource, picture, time);
    if (tile) context.drawImage(tile, Math.round(x), 0, tileWidth - 1, height);
  }
}

function paintWave(context: CanvasRenderingContext2D, { width, height }: Size, band: number, duration: number): void {
  const peaks = waveforms.peaksOf(clip.value.layer.source as FileSource);
  const count = Math.ceil(WAVE_STEP * sourcePerPixel() * PEAKS_PER_SECOND);
  context.fillStyle = clip.value.layer.muted ? '#ffffff40' : '#dce9f3';
  for (let x = 0; x < width; x += WAVE_STEP) {
    const first = Math.floor(sourceTimeOf(clip.value.layer, layerTimeAt(x), duration) * PEAKS_PER_SECOND);
    const peak = peaks.subarray(first, first + count).reduce((a, b) => Math.max(a, b), 0);
    // The root lets quiet speech show.
    const tall = Math.max(0.5, Math.sqrt(Math.min(1, peak)) * (band - 2));
    context.fillRect(x, height - (band + tall) / 2, WAVE_STEP - 0.5, tall);
  }
}

function paint(context: CanvasRenderingContext2D, size: Size): void {
  const { picture, sound, duration } = media.infoOf(clip.value.layer) ?? {};
  if (!duration) return;
  const band = !sound ? 0 : picture ? WAVE_HEIGHT_UNDER_FILM : size.height;
  if (picture) paintFilm(context, { ...size, height: size.height - band }, picture, duration);
  if (sound) paintWave(context, size, band, duration);
}
</script>

<template>
  <PaintedCanvas :paint="paint" />
</template>
