// The edits that promise to keep every frame and the sound, unless they warn.
import * as fc from 'fast-check';
import { catalog, effectCatalog } from '@/shaders/registry';
import type { Regrouping } from '@/shared/edits/crossing';
import { inTurn, parentOf, siblingsOf, type Edit } from '@/shared/edits/edit';
import { groupLayers, moveLayers, pasteLayers, ungroupLayer } from '@/shared/edits/groups';
import { removeLayers } from '@/shared/edits/layers';
import { moveAnchor } from '@/shared/edits/pivot';
import { splitLayer } from '@/shared/edits/timing';
import { parseProject, serializeProject } from '@/shared/format/project-file';
import { layerOut } from '@/shared/layer-time';
import { allLayers, childrenOf } from '@/shared/layer-tree';
import type { Layer, Project } from '@/shared/project';
import { factsOf, oneOf } from './random-projects';

interface Choice {
  readonly project: Project;
  readonly layer: Layer;
  readonly other: Layer;
  readonly time: number;
  readonly regrouping: Regrouping;
}

const unchanged: Edit = (project) => project;

const EDITS: Record<string, (choice: Choice) => Edit> = {
  group: ({ layer, other, regrouping }) => groupLayers([layer.id, other.id], regrouping),
  'group one': ({ layer, regrouping }) => groupLayers([layer.id], regrouping),
  ungroup: ({ project, layer, regrouping }) => ungroupLayer((parentOf(project, layer.id) ?? layer).id, regrouping),
  // These two keep the order of the layers, as a drag need not.
  'move out'({ project, layer, regrouping }) {
    const group = parentOf(project, layer.id);
    return group
      ? moveLayers([childrenOf(group).at(-1)!.id], { relation: 'above', id: group.id }, regrouping)
      : unchanged;
  },
  'move in'({ project, layer, regrouping }) {
    const group = parentOf(project, layer.id) ?? layer;
    const siblings = siblingsOf(project, group.id);
    const above = siblings[siblings.indexOf(group) + 1];
    return above ? moveLayers([above.id], { relation: 'inside', id: group.id }, regrouping) : unchanged;
  },
  split: ({ layer, time }) => splitLayer(layer.id, time, layerOut({ ...layer, out: null }, factsOf(layer)?.duration)),
  'cut and paste': ({ project, layer, other, regrouping }) =>
    inTurn([removeLayers([layer.id, other.id]), pasteLayers(project, [layer.id, other.id], undefined, regrouping)]),
  'move the anchor': ({ layer }) => moveAnchor(layer.id, [7, -3]),
  'save and open': () => (project) => parseProject(serializeProject(project), catalog),
};

export const steps = fc.record({
  name: fc.constantFrom(...Object.keys(EDITS)),
  layer: fc.nat(99),
  other: fc.nat(99),
  time: fc.constantFrom(0.4, 1, 1.3, 2.2),
});

export type Step = typeof steps extends fc.Arbitrary<infer Value> ? Value : never;

/** `warnings` holds what the editor would ask about, or why it would refuse. */
export function applyStep(
  project: Project,
  { name, layer, other, time }: Step,
): { edited: Project; warnings: string[] } {
  const warnings: string[] = [];
  const regrouping = { catalog: effectCatalog, factsOf, warn: (change: string) => void warnings.push(change) };
  const all = allLayers(project.layers);
  if (all.length === 0) return { edited: project, warnings };
  try {
    const edit = EDITS[name]!({ project, layer: oneOf(all, layer), other: oneOf(all, other), time, regrouping });
    return { edited: edit(project), warnings };
  } catch (error) {
    if (!/make a loop/.test(String(error))) throw error;
    return { edited: project, warnings: [String(error)] };
  }
}
