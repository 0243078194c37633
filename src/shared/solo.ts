import { mapLayers, visiblePaths } from './layer-tree';
import { isSoundOnly, type FactsOf } from './media-facts';
import type { Project } from './project';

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
  return mapLayers(project, (layer) => {
    if (!others.has(layer)) return layer;
    const isSound = isSoundOnly(factsOf(layer));
    return soloedKinds.has(isSound) ? { ...layer, visible: false } : isSound ? layer : { ...layer, muted: true };
  });
}
