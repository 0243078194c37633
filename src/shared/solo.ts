import { copyLayers } from './edits/copies';
import { inTurn, type Edit } from './edits/edit';
import { insertLayers } from './edits/layers';
import { followingCopies } from './edits/references';
import { allLayers, childrenOf, mapEffects, mapLayers, visiblePaths } from './layer-tree';
import { isSoundOnly, type FactsOf } from './media-facts';
import type { Layer, Project } from './project';
import { usersOfLayers } from './wiring';

/** A group gives its wires only the members that show, so they take from a hidden copy that has them all. */
function wiredToCopiesOf(groups: readonly Layer[]): Edit {
  const copies = groups.map((group) => copyLayers([{ ...group, visible: false }], (id) => `${group.id} ${id}`).copies);
  const ids = new Map(groups.map(({ id }, index) => [id, copies[index]![0]!.id]));
  return inTurn([
    ...groups.map(({ id }, index) => insertLayers(copies[index]!, { relation: 'below', id })),
    (project) => (ids.size > 0 ? mapEffects(project, (effect) => followingCopies(effect, ids)) : project),
  ]);
}

/**
 * The project with its solos turned into hidden and muted layers. Soloing a picture hides the other pictures and
 * leaves music alone. Soloing a sound silences the rest and leaves the pictures alone.
 */
export function applySolo(project: Project, factsOf: FactsOf): Project {
  const paths = visiblePaths(project.layers);
  const soloed = paths.filter((path) => path.some(({ solo }) => solo)).map((path) => path.at(-1)!);
  if (soloed.length === 0) return project;
  const others = new Set(paths.map((path) => path.at(-1)!)).difference(new Set(soloed));
  const soloedKinds = new Set(soloed.map((layer) => isSoundOnly(factsOf(layer))));
  const isHidden = (layer: Layer) => others.has(layer) && soloedKinds.has(isSoundOnly(factsOf(layer)));
  const shown = mapLayers(project, (layer) => {
    if (isHidden(layer)) return { ...layer, visible: false };
    return others.has(layer) && !isSoundOnly(factsOf(layer)) ? { ...layer, muted: true } : layer;
  });
  const users = usersOfLayers(project);
  const thinned = allLayers(project.layers).filter(
    (layer) => users.has(layer.id) && allLayers(childrenOf(layer)).some(isHidden),
  );
  return wiredToCopiesOf(thinned)(shown);
}
