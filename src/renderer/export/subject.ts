import { createFileSource, createLayer, createProject } from '@/shared/create';
import type { Application, ExportTask } from '@/shared/export';
import { scaleToCover, type Size } from '@/shared/geometry';
import { fileName } from '@/shared/paths';
import type { Layer, Project } from '@/shared/project';
import type { MediaLibrary } from '../media/library';

async function backgroundLayer(path: string, canvas: Size, media: MediaLibrary): Promise<Layer> {
  const { picture } = (await media.open({ path })).info;
  if (!picture) throw new Error(`${fileName(path)}: the file has no picture.`);
  const scale = scaleToCover(picture, canvas);
  const transform = { position: [0, 0], scale: [scale, scale], rotation: 0 } as const;
  return createLayer(createFileSource({ path }), { loop: true, muted: true, transform });
}

async function projectAround({ input, effects, over }: Application, media: MediaLibrary): Promise<Project> {
  const { picture, duration } = (await media.open(input)).info;
  const defaults = createProject();
  const { width, height, fps = defaults.fps } = picture ?? defaults;
  const background = over === undefined ? [] : [await backgroundLayer(over, { width, height }, media)];
  // A still over a video lasts as long as the video.
  const length = duration ?? (over === undefined ? undefined : (await media.open({ path: over })).info.duration);
  // The input holds its last frame, so that a length that rounds up shows no gap.
  const layers = [...background, createLayer(createFileSource(input), { effects, out: Infinity })];
  return { ...defaults, width, height, fps, duration: length ?? defaults.duration, layers };
}

export const projectOf = async ({ subject }: ExportTask, media: MediaLibrary): Promise<Project> =>
  'project' in subject ? subject.project : projectAround(subject, media);
