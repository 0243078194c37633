// The one door through which projects enter, from a file or from another process.
import type { EffectCatalog } from '../effect-spec';
import { allEffects, allLayers } from '../layer-tree';
import { checkPictureSize, LIMITS } from '../limits';
import type { Stored } from '../params';
import { fileExtension } from '../paths';
import type { Project, Variant } from '../project';
import type { Catalog } from '../sources';
import { findWiringFault } from '../wiring';
import { projectFromFormat1 } from './from-format-1';
import { FieldError, parseFields, readDocument, writeDocument } from './json-document';
import { isPlainObject } from './param-schema';
import { overridesSchema, projectSchema } from './project-schema';

const PROJECT = { format: 'keystack', label: 'project', migrations: [projectFromFormat1] };
export const PROJECT_EXTENSION = 'keystack';
/** Added to a project's name for the save before the last. */
export const BACKUP_ENDING = '.bak';

export const isBackupFile = (path: string): boolean =>
  path.toLowerCase().endsWith(`.${PROJECT_EXTENSION}${BACKUP_ENDING}`);
export const isProjectFile = (path: string): boolean => fileExtension(path) === PROJECT_EXTENSION || isBackupFile(path);

/** Counts before validating, so that an oversized project costs no more than this walk. */
function checkLayerLimits(fields: unknown): void {
  let count = 0;
  const visit = (holder: unknown, depth: number) => {
    if (!isPlainObject(holder) || !Array.isArray(holder.layers)) return;
    if (depth > LIMITS.groupDepth) throw new Error(`groups can be at most ${LIMITS.groupDepth} deep.`);
    count += holder.layers.length;
    if (count > LIMITS.layers) throw new Error('a project holds at most 1,000 layers.');
    for (const layer of holder.layers.filter(isPlainObject)) {
      if (Array.isArray(layer.effects) && layer.effects.length > LIMITS.effectsPerLayer) {
        throw new Error(`a layer holds at most ${LIMITS.effectsPerLayer} effects.`);
      }
      visit(layer.source, depth + 1);
    }
  };
  visit(fields, 0);
}

function checkIds(project: Project): void {
  const seen = new Set<string>();
  for (const { id } of [
    ...allLayers(project.layers).flatMap((layer) => [layer, ...layer.effects]),
    ...project.variants,
  ]) {
    if (seen.has(id)) throw new Error(`the id "${id}" is used twice.`);
    seen.add(id);
  }
}

function readVariants(project: Project, catalog: EffectCatalog): Variant[] {
  const effects = new Map(allEffects(project.layers).map((effect) => [effect.id, effect]));
  return project.variants.map((variant, index) => {
    const entries = Object.entries(variant.values).map(([id, params]) => {
      const [effect, at] = [effects.get(id), ['variants', index, 'values', id]];
      if (!effect) throw new FieldError(at, 'no effect has this id.');
      const spec = catalog.get(effect.type);
      return [id, spec ? (parseFields(overridesSchema(spec), params, at) as Stored) : params];
    });
    return { ...variant, values: Object.fromEntries(entries) };
  });
}

/** Validates plain data as a project and fills in what it omits. */
export function readProject(fields: unknown, catalog: Catalog): Project {
  checkLayerLimits(fields);
  const project = parseFields<Project>(projectSchema(catalog), fields);
  checkPictureSize(project.width, project.height);
  checkIds(project);
  const fault = findWiringFault(project);
  if (fault) throw new Error(fault);
  return { ...project, variants: readVariants(project, catalog.effects) };
}

export const parseProject = (text: string, catalog: Catalog): Project =>
  readDocument(text, PROJECT, (fields) => readProject(fields, catalog));

export const serializeProject = (project: Project): string => writeDocument(PROJECT, project);
