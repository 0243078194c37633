<!-- The project's variants side by side. Choosing one shows it in the viewer, and sends effect edits to it. -->
<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { Animated } from '@/shared/animation';
import { addVariant, removeVariant, renameVariant, spreadHue, turnHue } from '@/shared/edits/variants';
import { effectCatalog } from '@/shaders/registry';
import type { NumberParam } from '@/shared/params';
import type { Id, Variant } from '@/shared/project';
import { applyVariant } from '@/shared/variants';
import { useDocument } from '../../stores/document/document';
import { claimKeys, useTouched } from '../../stores/shell/key-targets';
import { usePanels } from '../../stores/shell/panels';
import { useSelection } from '../../stores/document/selection';
import LiveThumbnail from '../controls/LiveThumbnail.vue';
import NameLabel from '../controls/NameLabel.vue';
import NumberField from '../controls/NumberField.vue';

const doc = useDocument();
const panels = usePanels();
const selection = useSelection();
const count = ref(8);
const isTouched = useTouched<true>();

const tiles = computed(() =>
  doc.project.variants.map((variant) => ({ variant, project: applyVariant(doc.project, variant) })),
);
const hueParamOf = (type: string) => {
  const param = effectCatalog.get(type)?.params.hue;
  return param?.kind === 'number' ? (param as NumberParam) : undefined;
};
/** The selected node if it has a hue, or else the layer's last that has. */
const turnable = computed(() =>
  [...(selection.layer?.effects ?? []), selection.effect].findLast((each) => each && hueParamOf(each.type)),
);

function add(): void {
  doc.apply('Add variant', addVariant('Variant', doc.variant?.values));
  panels.renamingId = doc.variantId = doc.project.variants.at(-1)!.id;
}

function spread(): void {
  const { id, type, params } = turnable.value!;
  const turn = (degrees: number) => ({ hue: turnHue(params.hue as Animated<number>, degrees, hueParamOf(type)!.min) });
  doc.apply('Spread hue', spreadHue(id, count.value, turn));
}

function remove(id: Id | undefined): void {
  if (id) doc.apply('Delete variant', removeVariant(id));
}

claimKeys(() => isTouched.value && { remove: () => remove(doc.variant?.id) });

const menuFor = ({ id }: Variant) => [
  [
    { label: 'Rename', run: () => (panels.renamingId = id) },
    { label: 'Delete', run: () => remove(id) },
  ],
];
</script>

<template>
  <section class="strip" aria-label="Variants" @pointerdown="isTouched = true">
    <div class="tiles">
      <button class="tile" :aria-pressed="!doc.variant" @click="doc.variantId = undefined">
        <LiveThumbnail :project="doc.project" :width="68" :height="50" /><span class="clipped">Original</span>
      </button>
      <div
        v-for="{ variant, project } in tiles"
        :key="variant.id"
        class="tile"
        role="button"
        tabindex="0"
        :aria-pressed="doc.variantId === variant.id"
        @click="doc.variantId = variant.id"
        @keydown.enter.self="doc.variantId = variant.id"
        @keydown.delete.self.prevent="remove(variant.id)"
        @contextmenu="panels.openMenu($event, menuFor(variant))"
      >
        <LiveThumbnail :project="project" :width="68" :height="50" />
        <NameLabel
          :id="variant.id"
          :name="variant.name"
          @rename="doc.apply('Rename variant', renameVariant(variant.id, $event))"
        />
      </div>
    </div>
    <div class="making">
      <button class="button" @click="add"><Plus />New variant</button>
      <div class="row" :data-tip="turnable ? undefined : 'Select a layer with a node that has a hue, such as HSV'">
        <button class="button" :disabled="!turnable" @click="spread">Spread hue over</button>
        <NumberField
          class="field count"
          label="Number of variants"
          :value="count"
          :range="[2, 64]"
          is-whole
          @change="count = $event"
        />
      </div>
    </div>
  </section>
</template>

<style scoped>
.strip {
  display: flex;
  flex: none;
  gap: 10px;
  padding: 6px 10px 6px 6px;
  border-bottom: 1px solid var(--seam);
}

.tiles {
  display: flex;
  flex: 1;
  min-width: 0;
  overflow-x: auto;
}

.tile {
  display: grid;
  flex: none;
  grid-template: 50px 18px / 68px;
  gap: 3px;
  padding: 4px 4px 1px;
  border-radius: 7px;
  font-size: 12px;
  text-align: center;
  cursor: pointer;

  &:hover {
    background: var(--control);
  }

  &[aria-pressed='true'] {
    box-shadow: inset 0 0 0 1px var(--accent);
  }
}

.making {
  display: grid;
  align-content: center;
  gap: 6px;

  & .count {
    width: 34px;
  }
}
</style>
