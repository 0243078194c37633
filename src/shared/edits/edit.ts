// An edit is a pure function of the project. One that changes nothing gives the same object back.
import { pickBy } from 'es-toolkit';
import { produce, type Draft } from 'immer';
import { allLayers, childrenOf, mapEffects, mapLayers, pathToLayer } from '../layer-tree';
import { LIMITS } from '../limits';
import { SOURCE_NODE, type Effect, type Id, type Layer, type Project } from '../project';
import { findWiringFault } from '../wiring';

export type Edit = (project: Project) => Project;

export const inTurn =
  (edits: readonly Edit[]): Edit =>
  (project) =>
    edits.reduce((edited, edit) => edit(edited), project);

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
    const inner = mapLayers(project, (layer) => {
      if (layer.source.type !== 'group') return layer;
      const layers = change(layer.source.layers, layer);
      return layers === layer.source.layers ? layer : { ...layer, source: { ...layer.source, layers } };
    });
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

function withoutSome<T>(record: Readonly<Record<string, T>>, keeps: (value: T, name: string) => boolean) {
  const kept = pickBy(record, keeps) as Record<string, T>;
  return Object.keys(kept).length === Object.keys(record).length ? record : kept;
}

function dropLooseEnds(project: Project): Project {
  const layers = allLayers(project.layers);
  const layerIds = new Set(layers.map(({ id }) => id));
  const effectIds = new Set(layers.flatMap(({ effects }) => effects.map(({ id }) => id)));
  const wired = mapEffects(project, (effect, layer) => {
    const isEarlier = (node: Id) =>
      node === SOURCE_NODE || layer.effects.slice(0, layer.effects.indexOf(effect)).some(({ id }) => id === node);
    const inputs = withoutSome(effect.inputs, (wire) =>
      'node' in wire ? isEarlier(wire.node) : layerIds.has(wire.layer),
    );
    return inputs === effect.inputs ? effect : { ...effect, inputs };
  });
  return produce(wired, (draft) => {
    for (const { values } of draft.variants) for (const id in values) if (!effectIds.has(id)) delete values[id];
  });
}

const groupDepth = (layers: readonly Layer[]): number =>
  Math.max(0, ...layers.map((layer) => (layer.source.type === 'group' ? 1 + groupDepth(layer.source.layers) : 0)));

function findFault(project: Project): string | undefined {
  const layers = allLayers(project.layers);
  if (layers.length > LIMITS.layers) return 'A project holds at most 1,000 layers.';
  if (groupDepth(project.layers) > LIMITS.groupDepth) return `Groups can be at most ${LIMITS.groupDepth} deep.`;
  if (layers.some(({ effects }) => effects.length > LIMITS.effectsPerLayer)) {
    return `A layer holds at most ${LIMITS.effectsPerLayer} effects.`;
  }
  return findWiringFault(project);
}

/** For edits that add, remove or reorder: drops wires that lead nowhere, and refuses what could not be reopened. */
export const restructuring =
  (edit: Edit): Edit =>
  (project) => {
    const edited = dropLooseEnds(edit(project));
    const fault = findFault(edited);
    if (fault) throw new Error(fault);
    return edited;
  };
