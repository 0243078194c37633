import { xor } from 'es-toolkit';
import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';
import { keysOf, type AnyKey } from '@/shared/edits/keys';
import { propertyKey, readProperty, type Property } from '@/shared/edits/properties';
import { pathToLayer } from '@/shared/layer-tree';
import type { Id } from '@/shared/project';
import { useDocument } from './document';

/** Some keys of one property, by their times in the layer. */
export interface KeySet {
  readonly property: Property;
  readonly times: ReadonlySet<number>;
}

/** What is selected. Ids outlive their layers, so undoing a delete brings the selection back. */
export const useSelection = defineStore('selection', () => {
  const doc = useDocument();
  const chosenIds = shallowRef<readonly Id[]>([]);
  const nodeId = ref<Id>();
  const keySets = shallowRef<readonly KeySet[]>([]);

  const isLocked = (id: Id) => pathToLayer(doc.project.layers, id).some(({ locked }) => locked);

  const layers = computed(() => chosenIds.value.flatMap((id) => doc.layers.get(id) ?? []));
  const ids = computed(() => layers.value.map(({ id }) => id));
  const unlockedIds = computed(() => ids.value.filter((id) => !isLocked(id)));
  /** The layer that the panels show: the one chosen last. */
  const layer = computed(() => layers.value.at(-1));
  const isEditable = computed(() => layer.value !== undefined && !isLocked(layer.value.id));
  const effect = computed(() => layer.value?.effects.find(({ id }) => id === nodeId.value));
  const keys = computed(() =>
    keySets.value.flatMap((set): (KeySet & { keys: AnyKey[] })[] => {
      const owner = isLocked(set.property.layerId) ? undefined : doc.layers.get(set.property.layerId);
      const found = keysOf(owner && readProperty(owner, set.property)).filter(({ time }) => set.times.has(time));
      return found.length > 0 ? [{ ...set, keys: found }] : [];
    }),
  );

  /** False also once a selected node or key is deleted, so that a second Delete does not take its layer. */
  const isOnLayers = computed(() => nodeId.value === undefined && keySets.value.length === 0);

  function selectLayers(layerIds: readonly Id[]): void {
    chosenIds.value = layerIds;
    selectNode(undefined);
  }

  const toggleLayer = (id: Id) => selectLayers(xor(ids.value, [id]));

  function selectNode(id: Id | undefined): void {
    nodeId.value = id;
    if (keySets.value.length > 0) keySets.value = [];
  }

  const timesOf = (property: Property) =>
    keySets.value.find((set) => propertyKey(set.property) === propertyKey(property))?.times;

  /** Runs an edit that makes layers, and selects them. */
  function selectingNew(work: () => unknown): void {
    const before = doc.layers;
    work();
    const added = [...doc.layers.keys()].filter((id) => !before.has(id));
    if (added.length > 0)
      selectLayers(added.filter((id) => !added.includes(pathToLayer(doc.project.layers, id).at(-2)?.id ?? '')));
  }

  return {
    layers,
    ids,
    unlockedIds,
    layer,
    isEditable,
    isOnLayers,
    nodeId,
    effect,
    keySets,
    keys,
    isLocked,
    selectLayers,
    toggleLayer,
    selectNode,
    selectingNew,
    timesOf,
  };
});
