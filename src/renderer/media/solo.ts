import { allLayers, visiblePaths } from '@/shared/layer-tree';
import type { Project } from '@/shared/project';
import { applySolo } from '@/shared/solo';
import { fileOf } from '@/shared/sources';
import type { MediaLibrary } from './library';

/** What a solo does depends on which files have a picture, so this opens them. One that fails counts as a picture. */
export async function resolveSolo(project: Project, media: Pick<MediaLibrary, 'open'>): Promise<Project> {
  if (!allLayers(project.layers).some(({ solo }) => solo)) return project;
  const facts = visiblePaths(project.layers).map(async (path) => {
    const layer = path.at(-1)!;
    const file = fileOf(layer);
    const opened = file && (await media.open(file).catch(() => undefined));
    return [layer, opened?.info] as const;
  });
  const known = new Map(await Promise.all(facts));
  return applySolo(project, (layer) => known.get(layer));
}
