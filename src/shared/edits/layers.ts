import { createLayer, createSource } from '../create';
import { childrenOf, findLayer, pathToLayer } from '../layer-tree';
import type { Id, Layer } from '../project';
import { copyLayers } from './copies';
import { editLayerLists, inTurn, outermostLayers, replaceLayers, restructuring, siblingsOf, type Edit } from './edit';
import { atSpeed } from './timing';

/** Beside a layer in its list, or at the top of a group. */
export interface Place {
  readonly relation: 'above' | 'below' | 'inside';
  readonly id: Id;
}

function insertLayers(added: readonly Layer[], place: Place | undefined): Edit {
  if (place && place.relation !== 'inside') {
    return replaceLayers([place.id], (layer) => (place.relation === 'above' ? [layer, ...added] : [...added, layer]));
  }
  return editLayerLists((layers, group) => (group?.id === place?.id ? [...layers, ...added] : layers));
}

const takeOut = (ids: readonly Id[]) => replaceLayers(ids, () => []);

/** With no place, on top of everything. */
export const addLayers = (layers: readonly Layer[], place?: Place): Edit => restructuring(insertLayers(layers, place));

export const removeLayers = (ids: readonly Id[]): Edit => restructuring(takeOut(ids));

export const duplicateLayers = (ids: readonly Id[]): Edit =>
  restructuring(replaceLayers(ids, (layer) => [layer, ...copyLayers([{ ...layer, name: `${layer.name} copy` }])]));

export const moveLayers = (ids: readonly Id[], place: Place): Edit =>
  restructuring((project) => {
    const path = pathToLayer(project.layers, place.id);
    const canHold = place.relation !== 'inside' || path.at(-1)?.source.type === 'group';
    if (path.length === 0 || !canHold || path.some(({ id }) => ids.includes(id))) return project;
    return inTurn([takeOut(ids), insertLayers(outermostLayers(project.layers, ids), place)])(project);
  });

/** Moves layers past their next neighbour: up with 1, down with -1. */
export const restackLayers =
  (ids: readonly Id[], direction: 1 | -1): Edit =>
  (project) => {
    const leading = outermostLayers(project.layers, ids).at(direction > 0 ? -1 : 0);
    const siblings = leading ? siblingsOf(project, leading.id) : [];
    const neighbour = siblings[siblings.indexOf(leading!) + direction];
    return neighbour
      ? moveLayers(ids, { id: neighbour.id, relation: direction > 0 ? 'above' : 'below' })(project)
      : project;
  };

/** The group takes the place of the topmost layer. */
export const groupLayers = (ids: readonly Id[]): Edit =>
  restructuring((project) => {
    const layers = outermostLayers(project.layers, ids);
    const group = createLayer(createSource('group', { layers }));
    const top = layers.at(-1);
    const members = layers.map(({ id }) => id);
    return replaceLayers(members, (layer) => (layer.id === top?.id ? [group] : []))(project);
  });

/** Members keep their timing. The group's own transform and effects go with it. */
export const ungroupLayer = (id: Id): Edit =>
  restructuring((project) => {
    if (findLayer(project, id)?.source.type !== 'group') return project;
    return replaceLayers([id], (group) =>
      childrenOf(group).map((member) => ({
        ...atSpeed(member, member.speed * group.speed),
        start: group.start + member.start / group.speed,
      })),
    )(project);
  });
