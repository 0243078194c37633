import { effectCatalog } from '@/shaders/registry';
import { sourceWarningsOf } from '@/shaders/sources/warnings';
import { createFileSource, createLayer, createProject } from '@/shared/create';
import { fitLook } from '@/shared/edits/looks';
import { EXPORT_FORMATS, type Application, type ExportSettings, type ExportTask } from '@/shared/export';
import { scaleToCover, type Size } from '@/shared/geometry';
import { layersInUse, withoutIdleEffects } from '@/shared/layers-in-use';
import { fileName } from '@/shared/paths';
import type { Layer, MediaRef, Project } from '@/shared/project';
import { fileOf } from '@/shared/sources';
import { ask } from '../bridge';
import type { MediaLibrary } from '../media/library';
import { resolveSolo } from '../media/solo';
import type { MediaInfo } from '../media/types';

async function backgroundLayer(path: string, canvas: Size, media: MediaLibrary): Promise<Layer> {
  const { picture } = (await media.open({ path })).info;
  if (!picture) throw new Error(`${fileName(path)}: the file has no picture.`);
  const scale = scaleToCover(picture, canvas);
  return createLayer(createFileSource({ path }), { loop: true, muted: true, transform: { scale: [scale, scale] } });
}

async function projectAround({ input, looks, over }: Application, media: MediaLibrary): Promise<Project> {
  const { picture, duration } = (await media.open(input)).info;
  const defaults = createProject();
  const { width, height, fps = defaults.fps } = picture ?? defaults;
  const background = over === undefined ? [] : [await backgroundLayer(over, { width, height }, media)];
  // A still over a video lasts as long as the video.
  const length = duration ?? (over === undefined ? undefined : (await media.open({ path: over })).info.duration);
  const effects = looks.flatMap((look) => fitLook(look, { width, height }, effectCatalog));
  // The input holds its last frame, so that a length that rounds up shows no gap.
  const layers = [...background, createLayer(createFileSource(input), { effects, out: Infinity })];
  return { ...defaults, width, height, fps, duration: length ?? defaults.duration, layers };
}

/** Variants and batches share their files, and one word about each is enough. */
const warnedOf = new WeakSet<MediaInfo>();

async function openSource(source: MediaRef, media: MediaLibrary): Promise<void> {
  const { info } = await media.open(source);
  if (warnedOf.has(info)) return;
  warnedOf.add(info);
  for (const warning of info.warnings ?? []) await ask('job:notice', `${fileName(source.path)}: ${warning}`);
}

/** Fails at once on a file that is missing, not an hour into the export. */
async function openSources(project: Project, media: MediaLibrary): Promise<void> {
  const sources = layersInUse(project).flatMap((layer) => fileOf(layer) ?? []);
  await Promise.all(sources.map((source) => openSource(source, media)));
}

/** Variants repeat their layers. */
const toldOfLayers = new Set<string>();

async function warnOfLayers(project: Project): Promise<void> {
  const notices = layersInUse(project).flatMap((layer) =>
    sourceWarningsOf(layer).map((text) => `${layer.name}: ${text}`),
  );
  for (const notice of new Set(notices).difference(toldOfLayers)) {
    toldOfLayers.add(notice);
    await ask('job:notice', notice);
  }
}

/** A file that lacks what the format holds would come out blank. */
async function checkInput({ input, over }: Application, { format }: ExportSettings, media: MediaLibrary) {
  const { info } = await media.open(input);
  const needed = EXPORT_FORMATS[format].kind === 'sound' ? 'sound' : 'picture';
  const isSupplied = info[needed] || (needed === 'picture' && over !== undefined);
  if (!isSupplied) throw new Error(`${fileName(input.path)}: the file has no ${needed}.`);
}

export async function projectOf({ subject, settings }: ExportTask, media: MediaLibrary): Promise<Project> {
  if ('project' in subject) {
    const project = await resolveSolo(subject.project, media);
    await openSources(project, media);
    const { kind } = EXPORT_FORMATS[settings.format];
    if (kind === 'still' || kind === 'video') await warnOfLayers(project);
    // A look can be taken from a hidden layer.
    return kind === 'look' ? subject.project : withoutIdleEffects(project);
  }
  await checkInput(subject, settings, media);
  const project = await projectAround(subject, media);
  await openSources(project, media);
  return project;
}
