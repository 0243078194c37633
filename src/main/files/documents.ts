// Projects and presets on disk, where their paths are relative and use forward slashes.
import { readFile } from 'node:fs/promises';
import { dirname, isAbsolute, relative, resolve, sep, win32 } from 'node:path';
import { catalog, effectCatalog } from '@/shaders/registry';
import { parsePreset, serializePreset } from '@/shared/format/preset-file';
import { parseProject, serializeProject } from '@/shared/format/project-file';
import { LIMITS } from '@/shared/limits';
import type { Preset, Project } from '@/shared/project';
import { mapEffectPaths, mapPaths } from '@/shared/project-paths';
import { readFacts } from './facts';
import { holdBackHostOf, trustHostOf } from './network';
import { workOnFile } from './system-errors';

async function readText(path: string): Promise<string> {
  if ((await readFacts(path)).size > LIMITS.projectBytes) throw new Error('the file is larger than the 64 MB limit.');
  return new TextDecoder().decode(await readFile(path));
}

/** Another system's absolute path is kept as it is, so that the missing file can be named and relinked. */
const resolvedFrom = (document: string) => (path: string) => {
  const resolved =
    win32.isAbsolute(path) && !isAbsolute(path) ? path : resolve(dirname(document), path.replaceAll('\\', '/'));
  trustHostOf(document);
  holdBackHostOf(resolved);
  return resolved;
};

const relativeTo = (document: string) => (path: string) =>
  isAbsolute(path) ? relative(dirname(document), path).replaceAll(sep, '/') || '.' : path;

export const loadProject = (path: string): Promise<Project> =>
  workOnFile(path, async () =>
    mapPaths(parseProject(await readText(path), catalog), effectCatalog, resolvedFrom(path)),
  );

export const loadPreset = (path: string): Promise<Preset> =>
  workOnFile(path, async () => {
    const preset = parsePreset(await readText(path), effectCatalog);
    return { ...preset, effects: mapEffectPaths(preset.effects, effectCatalog, resolvedFrom(path)) };
  });

/** The text of a project that is to be saved at `path`. */
export const projectText = (project: Project, path: string): string =>
  serializeProject(mapPaths(project, effectCatalog, relativeTo(path)));

export const presetText = (preset: Preset, path: string): string =>
  serializePreset({ ...preset, effects: mapEffectPaths(preset.effects, effectCatalog, relativeTo(path)) });
