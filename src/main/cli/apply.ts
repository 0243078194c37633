import type { Command } from 'commander';
import { effectCatalog } from '@/shaders/registry';
import { UsageError } from '@/shared/errors';
import { parseEffect } from '@/shared/format/typed-values';
import { LIMITS } from '@/shared/limits';
import type { Effect, MediaRef } from '@/shared/project';
import { DEFAULT_SEQUENCE_RATE } from '@/shared/sequences';
import type { Rate } from '@/shared/time';
import { loadPreset } from '../files/documents';
import { readFacts } from '../files/facts';
import { resolveTyped } from '../files/links';
import { workOnFile } from '../files/system-errors';
import { expandWildcards } from '../files/wildcards';
import { collect, destinationOf, withExportOptions, type ExportOptions } from './export-options';
import { runJob } from './run-job';
import { resolveEffectPaths } from './typed-paths';

interface ApplyOptions extends ExportOptions {
  readonly effect?: string[];
  readonly preset?: string;
  readonly over?: string;
}

const typedEffect = (text: string) => resolveEffectPaths(parseEffect(text, effectCatalog));

async function mediaAt(typedPath: string, fps: Rate = DEFAULT_SEQUENCE_RATE): Promise<MediaRef> {
  const path = resolveTyped(typedPath);
  const { isFolder } = await workOnFile(typedPath, () => readFacts(path));
  return isFolder ? { path, sequenceRate: fps } : { path };
}

/** The effects run in this order: `leading`, the preset's, then the typed ones. */
async function apply(typedInputs: string[], options: ApplyOptions, leading: Effect[] = []): Promise<void> {
  const destination = destinationOf(options);
  const inputs = expandWildcards(typedInputs);
  if (inputs.length > 1 && !options.output.includes('{name}')) {
    throw new UsageError(`${options.output}: several inputs need {name} in the name.`);
  }
  const typed = (options.effect ?? []).map(typedEffect);
  const presets = options.preset === undefined ? [] : [resolveTyped(options.preset)];
  const looks = [{ effects: leading }, ...(await Promise.all(presets.map(loadPreset))), { effects: typed }];
  if (looks.flatMap(({ effects }) => effects).length > LIMITS.effectsPerLayer)
    throw new UsageError(`at most ${LIMITS.effectsPerLayer} effects can be applied.`);

  const over = options.over === undefined ? undefined : (await mediaAt(options.over)).path;
  const media = await Promise.all(inputs.map((input) => mediaAt(input, options.fps)));
  const requests = media.map((input) => ({ ...destination, subject: { input, looks, over } }));
  await runJob(requests, presets, options.force);
}

const withApplyOptions = (command: Command) =>
  withExportOptions(command)
    .argument('<input...>', 'pictures, videos, or folders that hold an image sequence')
    .option('-e, --effect <effect>', 'type or type:name=value,name=value; may be repeated', collect)
    .option('--preset <file>', 'saved effects, which run before those of -e')
    .option('--over <file>', 'a background, scaled to cover');

export function addApplyCommands(program: Command): void {
  withApplyOptions(program.command('apply'))
    .description('run effects over files, with no project')
    .action((inputs, options) => apply(inputs, options));
  withApplyOptions(program.command('key'))
    .description('remove a green or blue screen: the same as apply -e screen-key')
    .action((inputs, options) => apply(inputs, options, [typedEffect('screen-key')]));
}
