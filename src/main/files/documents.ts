// Projects and presets on disk, where their paths are relative and use forward slashes.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, resolve, sep, win32 } from 'node:path';
import { minBy } from 'es-toolkit';
import { catalog, effectCatalog } from '@/shaders/registry';
import { writtenVersionOf } from '@/shared/format/json-document';
import { parsePreset, serializePreset } from '@/shared/format/preset-file';
import { parseProject, serializeProject } from '@/shared/format/project-file';
import { LIMITS } from '@/shared/limits';
import type { Preset, Project } from '@/shared/project';
import { mapEffectPaths, mapPaths } from '@/shared/project-paths';
import { readFacts } from './facts';
import { resolveThroughLinks, withoutLinks } from './links';
import { holdBackHostOf, isHeldBack, trustHostOf } from './network';
import { workOnFile } from './system-errors';

async function readText(path: string): Promise<string> {
  if ((await readFacts(path)).size > LIMITS.projectBytes) throw new Error('the file is larger than the 64 MB limit.');
  const bytes = await readFile(path);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error('the file is not UTF-8 text. If it was edited by hand, save it again as UTF-8.', { cause });
  }
}

/** Paths count from the folder that really holds a document, by whichever link it is reached. */
const homeOf = (document: string) => dirname(withoutLinks(join(withoutLinks(dirname(document)), basename(document))));

const isThere = (path: string) => !isHeldBack(path) && existsSync(path);

function resolvedFrom(document: string, text: string): (path: string) => string {
  // Format 1 was saved with paths that count from the link.
  const mayCountFromLink = writtenVersionOf(text) === 1;
  const home = homeOf(document);
  [document, home].forEach(trustHostOf);
  return (written) => {
    // Another system's absolute path is kept as it is, so that the missing file can be named and relinked.
    const isForeign = win32.isAbsolute(written) && !isAbsolute(written);
    const path = isForeign ? written : written.replaceAll('\\', '/');
    holdBackHostOf(path);
    if (isForeign) return path;
    const resolved = resolveThroughLinks(home, path);
    holdBackHostOf(resolved);
    const fromLink = mayCountFromLink ? resolve(dirname(document), path) : resolved;
    return fromLink === resolved || isThere(resolved) || !isThere(fromLink) ? resolved : fromLink;
  };
}

/** The way that climbs least is the likeliest to survive a move of the folder. */
function relativeTo(document: string): (path: string) => string {
  const home = homeOf(document);
  return (path) => {
    if (!isAbsolute(path)) return path;
    const ways = [path, join(withoutLinks(dirname(path)), basename(path))].map((each) =>
      relative(home, each).split(sep),
    );
    return minBy(ways, (steps) => steps.lastIndexOf('..'))!.join('/') || '.';
  };
}

export const loadProject = (path: string): Promise<Project> =>
  workOnFile(path, async () => {
    const text = await readText(path);
    return mapPaths(parseProject(text, catalog), effectCatalog, resolvedFrom(path, text));
  });

export const loadPreset = (path: string): Promise<Preset> =>
  workOnFile(path, async () => {
    const text = await readText(path);
    const preset = parsePreset(text, effectCatalog);
    return { ...preset, effects: mapEffectPaths(preset.effects, effectCatalog, resolvedFrom(path, text)) };
  });

/** The text of a project that is to be saved at `path`. */
export const projectText = (project: Project, path: string): string =>
  serializeProject(mapPaths(project, effectCatalog, relativeTo(path)));

export const presetText = (preset: Preset, path: string): string =>
  serializePreset({ ...preset, effects: mapEffectPaths(preset.effects, effectCatalog, relativeTo(path)) });
