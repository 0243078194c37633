<!-- Choose one of the picture's colours, then what it, or its whole ramp, should become. -->
<script setup lang="ts">
import { ArrowRight, RotateCcw } from '@lucide/vue';
import { zip } from 'es-toolkit';
import { computed, ref, shallowRef, watch } from 'vue';
import { findRamp, listColors, mapRamp, MOST_COLORS } from '@/shaders/effects/palette-swap/palette';
import { formatColor, hsvToRgb, parseColor, rgbToHsv, type HexColor, type Rgb } from '@/shared/color';
import { ask } from '../../bridge';
import { useEyedropper } from '../../stores/viewer/eyedropper';
import { useNotices } from '../../stores/shell/notices';
import ColorField from '../controls/ColorField.vue';
import IconButton from '../controls/IconButton.vue';
import LabelledSwitch from '../controls/LabelledSwitch.vue';
import PickButton from '../params/PickButton.vue';
import { useParams } from '../params/use-params';
import { useNodeInput, type EditorProps } from './editor';
import { PALETTE_EXTENSIONS, readPalette } from './palette-file';

const { holder, params } = defineProps<EditorProps>();
const eyedropper = useEyedropper();
const notices = useNotices();
const { values, set } = useParams<Record<'from' | 'to', readonly HexColor[]>>(holder, params);
const palette = shallowRef<HexColor[]>([]);
const loaded = shallowRef<HexColor[]>([]);
const chosen = ref<HexColor>();
const takesRamp = ref(true);

const hsvOf = (color: HexColor) => rgbToHsv(parseColor(color));
const swaps = computed(() => new Map(zip(values.value.from, values.value.to)));
const affected = computed(() =>
  !chosen.value
    ? []
    : takesRamp.value
      ? findRamp([...new Set([...palette.value, chosen.value])], chosen.value)
      : [chosen.value],
);

/** Ramps lie together, each from dark to light. */
function inRamps(colors: readonly HexColor[]): HexColor[] {
  const byHue = colors.toSorted((a, b) => hsvOf(a)[0] - hsvOf(b)[0]);
  return [...new Set(byHue.flatMap((color) => findRamp(colors, color)))];
}

function swapAffected(replacements: readonly HexColor[]): void {
  const all = new Map([...swaps.value, ...zip(affected.value, replacements)]);
  const pairs = [...all].filter(([from, to]) => from !== to).slice(-MOST_COLORS);
  set({ from: pairs.map(([from]) => from), to: pairs.map(([, to]) => to) }, 'Swap colours');
}

/** The rest of the ramp keeps its steps of hue, saturation and value from the chosen colour. */
function swapTo(target: HexColor): void {
  const [from, to] = [hsvOf(chosen.value!), hsvOf(target)];
  const follow = ([hue, saturation, value]: Rgb): Rgb => {
    const scaled = (own: number, part: number) =>
      Math.min(1, from[part] ? (own * to[part]!) / from[part] : own + to[part]!);
    return [hue + to[0] - from[0], scaled(saturation, 1), scaled(value, 2)];
  };
  swapAffected(
    affected.value.map((color) => (color === chosen.value ? target : formatColor(hsvToRgb(follow(hsvOf(color)))))),
  );
}

const swapToLoaded = (target: HexColor) =>
  swapAffected(mapRamp(affected.value, takesRamp.value ? findRamp(loaded.value, target) : [target]));
const choose = (colors: readonly Rgb[]) => (chosen.value = formatColor(colors.at(-1)!));

async function load(): Promise<void> {
  const [path] = await ask('files:pick', { title: 'Load a palette', kind: 'file', extensions: PALETTE_EXTENSIONS });
  if (path) loaded.value = await readPalette(path);
}

// The small copy is blended, so it only tells when to read the exact pixels again.
watch(useNodeInput(holder), async () => {
  const pixels = await eyedropper.sample(holder);
  palette.value = pixels ? inRamps(listColors(pixels)) : [];
});
</script>

<template>
  <div class="swatches" role="group" aria-label="Colours in the picture">
    <button
      v-for="color in palette"
      :key="color"
      :class="{ affected: affected.includes(color) }"
      :aria-label="color"
      :aria-pressed="color === chosen"
      :data-tip="color.toUpperCase()"
      :style="{ background: `linear-gradient(135deg, ${color} 50%, ${swaps.get(color) ?? color} 0)` }"
      @click="chosen = color"
    />
  </div>
  <div class="row swap">
    <PickButton :holder="holder" label="Pick the colour to swap" hint="Click the colour to swap" :pick="choose" />
    <template v-if="chosen">
      <span class="figures dim">{{ chosen.toUpperCase() }}</span>
      <ArrowRight class="dim" />
      <ColorField label="New colour" :value="swaps.get(chosen) ?? chosen" @change="swapTo" />
      <IconButton :icon="RotateCcw" label="Put back" @click="swapAffected(affected)" />
    </template>
    <span v-else class="dim">Choose a colour to swap.</span>
  </div>
  <div class="row swap">
    <LabelledSwitch v-model="takesRamp" class="grow" label="Whole ramp" />
    <button class="button small load" @click="notices.attempt(load)">Load a palette…</button>
  </div>
  <div v-if="loaded.length > 0" class="swatches" role="group" aria-label="Loaded palette">
    <button
      v-for="color in loaded"
      :key="color"
      :aria-label="color"
      :disabled="!chosen"
      :data-tip="color.toUpperCase()"
      :style="{ background: color }"
      @click="swapToLoaded(color)"
    />
  </div>
</template>

<style scoped>
.swatches {
  display: grid;
  grid-template-columns: repeat(auto-fill, 20px);
  gap: 4px;
  max-height: 128px;
  padding: 3px 2px 5px;
  overflow-y: auto;

  & button {
    height: 20px;
    border-radius: 4px;
    box-shadow: inset 0 0 0 1px #ffffff26;
  }

  & .affected,
  & button:hover {
    box-shadow: 0 0 0 1.5px var(--text);
  }

  & [aria-pressed='true'] {
    box-shadow: 0 0 0 2px var(--accent);
  }
}

.swap {
  height: 30px;
  padding-right: 4px;
}

.load {
  background: var(--control-hover);
}
</style>
