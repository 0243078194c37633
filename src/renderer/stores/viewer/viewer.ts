import { useLocalStorage } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, ref } from 'vue';
import { effectCatalog } from '@/shaders/registry';
import { SOURCE_NODE, type Effect, type Id } from '@/shared/project';
import { useSelection } from '../document/selection';
import type { Inspection } from '../../player/shown-picture';

export const CHANNELS = { color: 'Colour', red: 'Red', green: 'Green', blue: 'Blue', alpha: 'Alpha' } as const;
export const BACKDROPS = {
  checker: 'Checkerboard',
  '#000000': 'Black',
  '#808080': 'Grey',
  '#ffffff': 'White',
  '#ff00ff': 'Magenta',
} as const;

export type Channel = keyof typeof CHANNELS;
export type Tool = 'move' | 'crop' | 'rectangle' | 'ellipse' | 'path' | 'text';

const viewsOf = (effect: Effect | undefined) =>
  effect?.enabled ? Object.keys(effectCatalog.get(effect.type)?.views ?? {}).filter((label) => label !== 'Matte') : [];

/** How the viewer shows the project. None of it is part of the project, so none of it can reach an export. */
export const useViewer = defineStore('viewer', () => {
  const selection = useSelection();
  const tool = ref<Tool>('move');
  const chosenView = ref('Result');
  const chosenNodeId = ref<Id>();
  const channel = ref<Channel>('color');
  const backdrop = useLocalStorage<keyof typeof BACKDROPS>('viewer.backdrop', 'checker');
  const snaps = useLocalStorage('viewer.snaps', true);
  /** Where the wipe divides the viewer, from 0 to 1. */
  const wipe = ref<number>();

  /** The node whose diagnostic views are offered: the selected one, or else the last that has any. */
  const diagnosed = computed(() =>
    [...(selection.layer?.effects ?? []), selection.effect].findLast((effect) => viewsOf(effect).length > 0),
  );
  const views = computed(() => ['Result', 'Matte', ...viewsOf(diagnosed.value), 'Source']);
  const view = computed({
    get: () => (views.value.includes(chosenView.value) ? chosenView.value : 'Result'),
    set(label) {
      chosenView.value = label;
      if (label !== 'Matte') chosenNodeId.value = undefined;
    },
  });
  const viewedNode = computed(() => selection.layer?.effects.find(({ id }) => id === chosenNodeId.value));

  /** Undefined while the whole composite is shown. */
  const inspection = computed((): Inspection | undefined => {
    if (view.value === 'Result' && !viewedNode.value) return undefined;
    const layerId = selection.layer?.id;
    if (view.value === 'Source') return { layerId, nodeId: SOURCE_NODE };
    if (view.value === 'Result' || view.value === 'Matte') {
      return { layerId, nodeId: viewedNode.value?.id, showsMatte: view.value === 'Matte' };
    }
    return { layerId, nodeId: diagnosed.value!.id, view: view.value };
  });

  function toggleViewedNode(id: Id): void {
    const wasViewed = viewedNode.value?.id === id;
    view.value = 'Result';
    if (!wasViewed) chosenNodeId.value = id;
  }

  function reset(): void {
    view.value = 'Result';
    tool.value = 'move';
    channel.value = 'color';
    wipe.value = undefined;
  }

  return { tool, views, view, viewedNode, inspection, channel, backdrop, snaps, wipe, toggleViewedNode, reset };
});
