import { allLayers, findLayer } from '../layer-tree';
import type { Id, Layer } from '../project';
import { copyLayers } from './copies';
import { editLayerLists, inTurn, outermostLayers, replaceLayers, type Edit } from './edit';
import { afterCopy } from './references';
import { restructuring } from './restructuring';

/** Beside a layer in its list, or at the top of a group. */
export interface Place {
  readonly relation: 'above' | 'below' | 'inside';
  readonly id: Id;
}

/** With no place, on top of everything. */
export function insertLayers(added: readonly Layer[], place: Place | undefined): Edit {
  if (place && place.relation !== 'inside') {
    return replaceLayers([place.id], (layer) => (place.relation === 'above' ? [layer, ...added] : [...added, layer]));
  }
  return editLayerLists((layers, group) => (group?.id === place?.id ? [...layers, ...added] : layers));
}

export const takeOut = (ids: readonly Id[]): Edit => replaceLayers(ids, () => []);

export const addLayers = (layers: readonly Layer[], place?: Place): Edit => restructuring(insertLayers(layers, place));

export const removeLayers = (ids: readonly Id[]): Edit =>
  restructuring((project) => {
    const locked = allLayers(ids.flatMap((id) => findLayer(project, id) ?? [])).find((layer) => layer.locked);
    if (locked) throw new Error(`“${locked.name}” is locked. Unlock it, or move it out of its group, to delete that.`);
    return takeOut(ids)(project);
  });

/** Each copy lies above its original. Layers that are wired together are copied as a pair. */
export const duplicateLayers = (ids: readonly Id[]): Edit =>
  restructuring((project) => {
    const originals = outermostLayers(project.layers, ids);
    const { copies, ids: newIds } = copyLayers(originals.map((layer) => ({ ...layer, name: `${layer.name} copy` })));
    const inserts = originals.map(({ id }, index) => insertLayers([copies[index]!], { relation: 'above', id }));
    return inTurn([...inserts, afterCopy(newIds, project)])(project);
  });
