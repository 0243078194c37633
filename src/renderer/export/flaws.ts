// What would spoil an export, as far as can be told before it starts.
import { attempt, uniqBy, upperFirst } from 'es-toolkit';
import { effectCatalog } from '@/shaders/registry';
import { sourceWarningsOf } from '@/shaders/sources/warnings';
import { messageOf } from '@/shared/errors';
import { EXPORT_FORMATS, type ExportOrder, type ExportSettings } from '@/shared/export';
import { checkOutputSize, extentOf } from '@/shared/export-extent';
import { layersInUse } from '@/shared/layers-in-use';
import { valuesAt } from '@/shared/params';
import { fileName } from '@/shared/paths';
import type { Effect, Layer, Project } from '@/shared/project';
import { effectPathsOf } from '@/shared/project-paths';
import { applySolo } from '@/shared/solo';
import { fileOf } from '@/shared/sources';
import { variantsOrdered } from '@/shared/variants';
import { describeBrokenWire } from '@/shared/wiring';
import { scaledSize } from '../engine/plan/compose';
import type { MediaInfo } from '../media/types';

export interface Flaw {
  readonly text: string;
  /** The export would fail. Otherwise it would only not be what the artist may expect. */
  readonly blocks?: boolean;
  /** A file that Relink can look for. */
  readonly lostPath?: string;
}

/** What is known of the project's files. */
export interface FileKnowledge {
  infoOf(layer: Layer): MediaInfo | undefined;
  problemOf(layer: Layer): string | undefined;
  problemOfEffectFile(path: string): string | undefined;
}

const lostFile = (lostPath: string, text: string | undefined): Flaw[] =>
  text ? [{ text, blocks: true, lostPath }] : [];

function sourceFlaws(layer: Layer, files: FileKnowledge): Flaw[] {
  const path = fileOf(layer)?.path;
  if (path === undefined) return [];
  const warnings = files.infoOf(layer)?.warnings ?? [];
  return [
    ...lostFile(path, files.problemOf(layer)),
    ...warnings.map((text) => ({ text: `${fileName(path)}: ${text}` })),
  ];
}

function effectFlaws(effect: Effect, layer: Layer, files: FileKnowledge): Flaw[] {
  if (!effect.enabled) return [];
  const record = effectCatalog.get(effect.type);
  if (!record)
    return [{ text: `${layer.name}: this Keystack does not know the effect “${effect.type}”, and leaves it out.` }];
  const brokenWire = describeBrokenWire(effect, effectCatalog);
  const notice = record.analysis?.notice?.(valuesAt(record.params, effect.params, layer.in));
  return [
    ...effectPathsOf([effect], effectCatalog).flatMap((path) => lostFile(path, files.problemOfEffectFile(path))),
    ...(brokenWire ? [{ text: `${layer.name}: ${brokenWire}`, blocks: true }] : []),
    ...(notice ? [{ text: `${layer.name}: ${notice}` }] : []),
  ];
}

const pictureFlaws = (layer: Layer, files: FileKnowledge): Flaw[] => [
  ...sourceWarningsOf(layer).map((text) => ({ text: `${layer.name}: ${text}` })),
  ...layer.effects.flatMap((effect) => effectFlaws(effect, layer, files)),
];

function projectFlaws(project: Project, settings: ExportSettings, files: FileKnowledge): Flaw[] {
  const hasPicture = EXPORT_FORMATS[settings.format].kind !== 'sound';
  const soloed = applySolo(project, files.infoOf);
  const layers = layersInUse(soloed);
  const solos = soloed === project ? [] : layers.filter(({ solo }) => solo);
  return [
    ...solos.map(({ name }) => ({ text: `${name}: Solo is on, so other layers are left out.` })),
    ...layers.flatMap((layer) => sourceFlaws(layer, files)),
    ...(hasPicture ? layers.flatMap((layer) => pictureFlaws(layer, files)) : []),
  ];
}

/** Those that block come first. */
export function findFlaws(order: ExportOrder, files: FileKnowledge): Flaw[] {
  const { project, settings } = order;
  const [refusal] = attempt(() =>
    checkOutputSize(scaledSize(project, settings.scale), extentOf(project, settings), settings),
  );
  const flaws = [
    ...(refusal ? [{ text: upperFirst(messageOf(refusal)), blocks: true }] : []),
    ...variantsOrdered(order).flatMap((variant) => projectFlaws(variant.project, settings, files)),
  ];
  return uniqBy<Flaw, string>(flaws, ({ text }) => text).sort((a, b) => Number(!a.blocks) - Number(!b.blocks));
}
