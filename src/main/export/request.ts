import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { dirname, extname, join, normalize } from 'node:path';
import { effectCatalog } from '@/shaders/registry';
import type { ExportTask } from '@/shared/export';
import type { OutputName } from '@/shared/ipc/job';
import { fileName, fileStem } from '@/shared/paths';
import type { MediaRef } from '@/shared/project';
import { effectPathsOf, pathsOf } from '@/shared/project-paths';
import { mediaOf } from '../files/media-files';

export interface ExportRequest extends ExportTask {
  /** An absolute path in two parts. Only the second has fields: {name}, {variant}, {time} and {frame}. */
  readonly output: readonly [literal: string, pattern: string];
  /** Fills {name}. The default is the name of the input. */
  readonly name?: string;
  readonly variant?: string;
  /** The settings' times as the user typed them. */
  readonly typedTimes?: readonly string[];
}

export const FIELDS = /\{(name|variant|time|frame)\}/g;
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
  const [literal, pattern] = request.output;
  const path = normalize(literal + pattern.replace(FIELDS, (_match, field: string) => fields[field]!));
  return sidecar ? `${path.slice(0, path.length - extname(path).length)}.json` : path;
}

/** The files that a request is sure to write. A sequence's are known only once its length is. */
export function foreseenOutputs(request: ExportRequest): string[] {
  const { frames, times = [0] } = request.settings;
  if (frames === 'sequence') return [];
  const names = frames === 'sheet' ? [{}, { sidecar: true }] : times.map((_seconds, time) => ({ time }));
  return names.map((name) => outputPath(request, name));
}

/** The files on disk that a request's sequence could have written, in order, whichever frames it covers. */
export async function framesOnDisk(request: ExportRequest): Promise<string[]> {
  const [literal, pattern] = request.output;
  if (!pattern.includes('{frame}')) return [];
  const upToNumber = outputPath({ ...request, output: [literal, pattern.replace(/(?<=\{frame\}).*/s, '')] }, {});
  const folder = dirname(upToNumber);
  const names = await readdir(folder).catch(() => []);
  const numbers = names.map((name) => parseInt(join(folder, name).slice(upToNumber.length - FRAME_DIGITS)));
  return [...new Set(numbers.filter((frame) => frame >= 0))]
    .sort((a, b) => a - b)
    .map((frame) => outputPath(request, { frame }))
    .filter(existsSync);
}

export const mediaIn = ({ subject }: ExportTask): MediaRef[] =>
  'project' in subject ? mediaOf(subject.project) : [subject.input, ...(subject.over ? [{ path: subject.over }] : [])];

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
