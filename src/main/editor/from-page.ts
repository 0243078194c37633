import type { WebContents } from 'electron';
import { catalog, effectCatalog } from '@/shaders/registry';
import { readProject } from '@/shared/format/project-file';
import type { Project } from '@/shared/project';
import { pathsOf } from '@/shared/project-paths';
import { checkReadable } from '../files/access';

/** Refuses a malformed project, and one that names a file which the page was never given. */
export function projectFromPage(page: WebContents, fields: unknown): Project {
  const project = readProject(fields, catalog);
  for (const path of pathsOf(project, effectCatalog)) checkReadable(page, path);
  return project;
}
