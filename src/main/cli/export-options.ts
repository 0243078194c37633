// The options that every exporting command shares.
import { join, sep } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { UsageError } from '@/shared/errors';
import { EXPORT_FORMATS, type ExportFormat, type ExportSettings } from '@/shared/export';
import { readNumber } from '@/shared/format/typed-values';
import { LIMITS } from '@/shared/limits';
import { fileExtension } from '@/shared/paths';
import { readRate, type Rate } from '@/shared/time';
import { FIELDS, type ExportRequest } from '../export/request';
import { resolveTyped, withoutLinks } from '../files/links';

export interface ExportOptions {
  readonly output: string;
  readonly force?: boolean;
  readonly time?: string[];
  readonly range?: [number, number];
  readonly fps?: Rate;
  readonly scale?: number;
  readonly quality?: number;
  readonly depth?: '8' | '16';
  readonly indexed?: boolean;
  readonly matte?: boolean;
  readonly sheet?: boolean;
}

const FORMAT_NAMES = Object.keys(EXPORT_FORMATS).join(', ');

const numberWithin = (least: number, most: number) => (text: string) => {
  const value = readNumber(text);
  if (value >= least && value <= most) return value;
  throw new InvalidArgumentError(`Expected a number from ${least} to ${most}.`);
};

const readSeconds = numberWithin(0, LIMITS.seconds);

function readTimes(text: string): string[] {
  const times = text.split(',').map((time) => time.trim());
  times.forEach(readSeconds);
  return [...new Set(times)];
}

function readRange(text: string): [number, number] {
  const [from, to, ...rest] = text.split(':').map(readSeconds);
  if (from !== undefined && to !== undefined && from < to && rest.length === 0) return [from, to];
  throw new InvalidArgumentError('Expected FROM:TO in seconds, such as 1:2.5.');
}

function readFps(text: string): Rate {
  const rate = readRate(text);
  if (rate) return rate;
  throw new InvalidArgumentError('Expected a rate such as 30 or 30000/1001.');
}

/** Braces in the working folder's name are not fields, even where a script has put `$PWD` in front. */
function readOutput(text: string): string {
  const folder = [process.cwd(), process.env.PWD].find((each) => each?.match(FIELDS) && text.startsWith(each + sep));
  return folder && withoutLinks(folder) === process.cwd() ? text.slice(folder.length + sep.length) : text;
}

function splitAtFields(output: string): ExportRequest['output'] {
  const [plain = ''] = output.split(FIELDS, 1);
  const pattern = output.slice(Math.max(plain.lastIndexOf('/'), plain.lastIndexOf(sep)) + 1);
  return [join(resolveTyped(output.slice(0, -pattern.length)), sep), pattern];
}

export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const withExportOptions = (command: Command): Command =>
  command
    .requiredOption('-o, --output <file>', `${FORMAT_NAMES}; may hold {name}, {time} and {frame}`, readOutput)
    .option('-f, --force', 'replace files that exist')
    .addOption(
      new Option('--time <seconds>', 'stills at these times, as in 0.5,2')
        .argParser(readTimes)
        .conflicts(['range', 'sheet']),
    )
    .option('--range <from:to>', 'export these seconds alone', readRange)
    .option('--fps <rate>', 'frames a second, as in 25 or 30000/1001', readFps)
    .option('--scale <factor>', 'the size, as in 0.5 for half', numberWithin(0.001, 64))
    .option('--quality <1-100>', 'for jpg, webp, mp4 and webm', numberWithin(1, 100))
    .addOption(new Option('--depth <bits>', 'bits a channel, for png').choices(['8', '16']))
    .option('--indexed', "a png with a palette, which keeps an indexed source's indices")
    .option('--matte', 'export the alpha alone, as a grey picture')
    .option('--sheet', 'put every frame on one sprite sheet, with JSON frame data beside it');

function formatOf(output: string): ExportFormat {
  const extension = fileExtension(output).replace('jpeg', 'jpg');
  if (Object.hasOwn(EXPORT_FORMATS, extension)) return extension as ExportFormat;
  throw new UsageError(`${output}: the name must end in one of ${FORMAT_NAMES}.`);
}

function findConflict({ output, time, range, depth, indexed, matte, sheet }: ExportOptions, format: ExportFormat) {
  const { kind } = EXPORT_FORMATS[format];
  const isSequence = output.includes('{frame}');
  if (kind !== 'still' && (time || sheet || isSequence)) return '--time, --sheet and {frame} need png, jpg or webp.';
  if (isSequence && (time || sheet)) return '{frame} makes a sequence, which cannot go with --time or --sheet.';
  if (kind === 'still' && range && !isSequence && !sheet) return '--range needs {frame} in the name, or --sheet.';
  if (time && time.length > 1 && !output.includes('{time}')) return 'several times need {time} in the name.';
  if (depth === '16' && format !== 'png') return '--depth 16 needs png.';
  if (indexed && (format !== 'png' || depth === '16')) return '--indexed needs an 8-bit png.';
  if (matte && (kind === 'sound' || kind === 'look')) return '--matte needs a format with a picture.';
  return undefined;
}

/** All of a request but its subject. */
export function destinationOf(options: ExportOptions): Omit<ExportRequest, 'subject'> {
  const { output, time, range, fps, scale, quality, depth, indexed, matte, sheet } = options;
  const format = formatOf(output);
  const conflict = findConflict(options, format);
  if (conflict) throw new UsageError(`${output}: ${conflict}`);
  const settings: ExportSettings = {
    format,
    frames: sheet ? 'sheet' : output.includes('{frame}') ? 'sequence' : undefined,
    times: time?.map(Number),
    depth: depth === '16' ? 16 : 8,
    ...{ range, fps, scale, quality, indexed, matte },
  };
  return { settings, output: splitAtFields(output), typedTimes: time };
}
