import { allLayers, childrenOf } from '../layer-tree';
import { LIMITS } from '../limits';
import type { Layer, Project } from '../project';
import { isGroup } from '../sources';
import { findWiringFault } from '../wiring';
import type { Edit } from './edit';
import { settleReferences, type Origin } from './references';

const groupDepth = (layers: readonly Layer[]): number =>
  Math.max(0, ...layers.map((layer) => (isGroup(layer) ? 1 + groupDepth(childrenOf(layer)) : 0)));

function findFault(project: Project): string | undefined {
  const layers = allLayers(project.layers);
  if (layers.length > LIMITS.layers) return 'A project holds at most 1,000 layers.';
  if (groupDepth(project.layers) > LIMITS.groupDepth) return `Groups can be at most ${LIMITS.groupDepth} deep.`;
  if (layers.some(({ effects }) => effects.length > LIMITS.effectsPerLayer)) {
    return `A layer holds at most ${LIMITS.effectsPerLayer} effects.`;
  }
  return findWiringFault(project);
}

/**
 * For edits that add, remove or reorder: settles what refers to what, and refuses a result that could not be reopened.
 * `origin` is where pasted things were copied.
 */
export const restructuring =
  (edit: Edit, origin?: Origin): Edit =>
  (project) => {
    const edited = settleReferences(origin ? [project, origin] : [project])(edit(project));
    const fault = findFault(edited);
    if (fault) throw new Error(fault);
    return edited;
  };
