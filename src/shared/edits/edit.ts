// An edit is a pure function of the project. One that changes nothing gives the same object back.
import { produce, type Draft } from 'immer';
import { childrenOf, mapEffects, mapLayers, pathToLayer, withChildren } from '../layer-tree';
import type { Effect, Id, Layer, Project } from '../project';
import { isGroup } from '../sources';

/** `variantId` is the variant on show. Only a change of an effect's value heeds it. */
export type Edit = (project: Project, variantId?: Id) => Project;

export const inTurn =
  (edits: readonly Edit[]): Edit =>
  (project, variantId) =>
    edits.reduce((edited, edit) => edit(edited, variantId), project);

export const updateProject =
  (fields: Partial<Project>): Edit =>
  (project) =>
    produce(project, (draft) => void Object.assign(draft, fields));

export const editLayers =
  (ids: readonly Id[], recipe: (draft: Draft<Layer>, layer: Layer) => void): Edit =>
  (project) =>
    mapLayers(project, (layer) =>
      ids.includes(layer.id) ? produce(layer, (draft) => void recipe(draft, layer)) : layer,
    );

export const updateLayers = (ids: readonly Id[], fields: Partial<Layer>): Edit =>
  editLayers(ids, (layer) => Object.assign(layer, fields));

export const editEffect =
  (id: Id, recipe: (draft: Draft<Effect>) => void): Edit =>
  (project) =>
    mapEffects(project, (effect) => (effect.id === id ? produce(effect, (draft) => void recipe(draft)) : effect));

export const updateEffect = (id: Id, fields: Partial<Effect>): Edit =>
  editEffect(id, (effect) => Object.assign(effect, fields));

/** Changes the project's own list of layers and that of every group. */
export const editLayerLists =
  (change: (layers: readonly Layer[], group: Layer | undefined) => readonly Layer[]): Edit =>
  (project) => {
    const inner = mapLayers(project, (layer) =>
      isGroup(layer) ? withChildren(layer, change(childrenOf(layer), layer)) : layer,
    );
    return updateProject({ layers: change(inner.layers, undefined) })(inner);
  };

/** Puts any number of layers in the place of each of these. */
export const replaceLayers = (ids: readonly Id[], replace: (layer: Layer) => readonly Layer[]): Edit =>
  editLayerLists((layers) =>
    layers.some(({ id }) => ids.includes(id))
      ? layers.flatMap((layer) => (ids.includes(layer.id) ? replace(layer) : layer))
      : layers,
  );

/** The layers with these ids, bottom first, without those that lie inside another of them. */
export const outermostLayers = (layers: readonly Layer[], ids: readonly Id[]): Layer[] =>
  layers.flatMap((layer) => (ids.includes(layer.id) ? layer : outermostLayers(childrenOf(layer), ids)));

export const parentOf = (project: Project, id: Id): Layer | undefined => pathToLayer(project.layers, id).at(-2);

export const siblingsOf = (project: Project, id: Id): readonly Layer[] => {
  const parent = parentOf(project, id);
  return parent ? childrenOf(parent) : project.layers;
};
