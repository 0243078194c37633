<script setup lang="ts">
import { FlipHorizontal2, FlipVertical2 } from '@lucide/vue';
import { omit, pick } from 'es-toolkit';
import { computed } from 'vue';
import { sourceRecordOf } from '@/shaders/registry';
import { setSpeed } from '@/shared/edits/timing';
import { inTurn, outermostLayers, updateLayers } from '@/shared/edits/edit';
import { CROP_PARAMS, LAYER_PARAMS, TRANSFORM_PARAMS } from '@/shared/layer-params';
import { allLayers } from '@/shared/layer-tree';
import { SPEED_RANGE } from '@/shared/limits';
import type { Layer } from '@/shared/project';
import { fileOf, isGroup } from '@/shared/sources';
import { useDocument } from '../../stores/document/document';
import { useMedia } from '../../stores/document/media';
import { useSelection } from '../../stores/document/selection';
import CommandButton from '../controls/CommandButton.vue';
import NumberField from '../controls/NumberField.vue';
import SwitchControl from '../controls/SwitchControl.vue';
import ParamList from '../params/ParamList.vue';
import SourceControls from './SourceControls.vue';

const PLACING = omit(TRANSFORM_PARAMS, ['anchor']);
const BLENDING = pick(LAYER_PARAMS, ['opacity', 'blend', 'sampling']);
const SOUND = pick(LAYER_PARAMS, ['volume', 'muted']);
const FILE_SOUND = { ...SOUND, ...pick(LAYER_PARAMS, ['keepsPitch']) };

const { layer } = defineProps<{ layer: Layer }>();
const doc = useDocument();
const media = useMedia();
const selection = useSelection();
const { id: layerId, source } = layer;
const holders = {
  layer: { layerId, part: 'layer' },
  transform: { layerId, part: 'transform' },
  crop: { layerId, part: 'crop' },
} as const;
const isGenerated = !fileOf(layer) && Object.keys(sourceRecordOf(layer).params).length > 0;
const hasSound = computed(() => allLayers([layer]).some((each) => media.infoOf(each)?.sound));
const moves = computed(() => media.infoOf(layer)?.duration !== undefined);

function changeSpeed(speed: number): void {
  const chosen = outermostLayers(doc.project.layers, selection.unlockedIds);
  doc.apply('Change speed', inTurn(chosen.map(({ id }) => setSpeed(id, speed))));
}
</script>

<template>
  <div class="sections">
    <section v-if="isGenerated" aria-label="Source">
      <h3 class="heading">{{ source.type }}</h3>
      <SourceControls :layer="layer" />
    </section>
    <template v-if="!media.isSoundOnly(layer)">
      <section aria-label="Transform">
        <h3 class="heading">Transform</h3>
        <ParamList :holder="holders.transform" :params="PLACING" />
        <div class="row buttons">
          <CommandButton id="layer.fit">Fit</CommandButton>
          <CommandButton id="layer.fill">Fill</CommandButton>
          <CommandButton id="layer.flipX" :icon="FlipVertical2" />
          <CommandButton id="layer.flipY" :icon="FlipHorizontal2" />
        </div>
      </section>
      <section aria-label="Blending">
        <h3 class="heading">Blending</h3>
        <ParamList :holder="holders.layer" :params="BLENDING" />
      </section>
      <section aria-label="Crop">
        <h3 class="heading">Crop</h3>
        <ParamList :holder="holders.crop" :params="CROP_PARAMS" />
      </section>
    </template>
    <section v-if="hasSound" aria-label="Sound">
      <h3 class="heading">Sound</h3>
      <ParamList :holder="holders.layer" :params="isGroup(layer) ? SOUND : FILE_SOUND" />
    </section>
    <section aria-label="Time">
      <h3 class="heading">Time</h3>
      <div class="labelled">
        Speed
        <NumberField
          class="field"
          label="Speed"
          unit="%"
          :value="layer.speed"
          :step="0.01"
          :range="SPEED_RANGE"
          @change="changeSpeed"
        />
      </div>
      <div v-if="moves" class="labelled">
        Loop
        <SwitchControl
          label="Loop"
          :model-value="layer.loop"
          @update:model-value="doc.apply('Loop source', updateLayers(selection.unlockedIds, { loop: $event }))"
        />
      </div>
    </section>
  </div>
</template>

<style scoped>
.sections {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
  padding: 1px 4px 24px 14px;
}

section {
  padding: 10px 6px 7px 10px;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--card);
}

h3 {
  margin-bottom: 4px;
}

.buttons {
  margin: 4px 0 3px 98px;

  & .button:not(:hover) {
    background: var(--control-hover);
  }
}
</style>
