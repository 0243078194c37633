import { extname } from 'node:path';
import { effectCatalog } from '@/shaders/registry';
import type { ExportTask } from '@/shared/export';
import type { OutputName } from '@/shared/ipc/job';
import { fileName, fileStem } from '@/shared/paths';
import { effectPathsOf, pathsOf } from '@/shared/project-paths';

export interface ExportRequest extends ExportTask {
  /** An absolute path, which may hold {name}, {variant}, {time} and {frame}. */
  readonly output: string;
  /** Fills {name}. The default is the name of the input. */
  readonly name?: string;
  readonly variant?: string;
  /** The settings' times as the user typed them. */
  readonly typedTimes?: readonly string[];
}

const FRAME_DIGITS = 4;

/** A variant's name comes from a project file, so it must not be able to pick another folder. */
const asFileName = (text: string) => text.replace(/[\p{Cc}\\/:*?"<>|]|^\.+/gu, '_');

function nameOf({ name, subject }: ExportRequest): string {
  if (name !== undefined) return name;
  if ('project' in subject) return 'project';
  return subject.input.sequenceRate === undefined ? fileStem(subject.input.path) : fileName(subject.input.path);
}

export function outputPath(request: ExportRequest, { time = 0, frame = 0, sidecar }: Partial<OutputName>): string {
  const fields: Record<string, string> = {
    name: nameOf(request),
    variant: asFileName(request.variant ?? ''),
    time: request.typedTimes?.[time] ?? String(request.settings.times?.[time] ?? 0),
    frame: String(frame).padStart(FRAME_DIGITS, '0'),
  };
  const path = request.output.replace(/\{(name|variant|time|frame)\}/g, (_match, field: string) => fields[field]!);
  return sidecar ? `${path.slice(0, path.length - extname(path).length)}.json` : path;
}

/** The files that a request is sure to write. A sequence's are known only once its length is. */
export function foreseenOutputs(request: ExportRequest): string[] {
  const { frames, times = [0] } = request.settings;
  if (frames === 'sequence') return [];
  const names = frames === 'sheet' ? [{}, { sidecar: true }] : times.map((_seconds, time) => ({ time }));
  return names.map((name) => outputPath(request, name));
}

/** Every file and folder that a task reads. */
export function inputsOf({ subject }: ExportTask): string[] {
  if ('project' in subject) return pathsOf(subject.project, effectCatalog);
  const background = subject.over === undefined ? [] : [subject.over];
  return [
    subject.input.path,
    ...background,
    ...effectPathsOf(
      subject.looks.flatMap(({ effects }) => effects),
      effectCatalog,
    ),
  ];
}
