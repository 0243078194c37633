// Games swap colours by index, so an indexed PNG keeps its source's indices wherever the result allows.
import { naming } from '@/shared/errors';
import type { Size } from '@/shared/geometry';
import { sourceTimeOf } from '@/shared/layer-time';
import { fileName } from '@/shared/paths';
import { fileOf } from '@/shared/sources';
import type { Moment } from '@/shared/time';
import { ask } from '../../bridge';
import { placeFrame, type Placed } from '../../engine/plan/place';
import type { Bytes } from '@/shared/bytes';
import { openFile } from '../../media/file';
import {
  decodeIndexedPng,
  encodeIndexedPng,
  isIndexedPng,
  type IndexedPicture,
} from '../../media/pictures/indexed-png';
import type { ExportRun } from '../run';
import { findPalette, recolorPalette } from './palette';

const HEAD_BYTES = 32;

interface ShownFile {
  readonly name: string;
  readonly path: string;
}

/** The frames and variants of a job share their sources, and one word about each is enough. */
const toldOf = new Set<string>();

async function fileShownBy({ layer, moment }: Placed, { engine }: ExportRun): Promise<ShownFile[]> {
  const media = fileOf(layer);
  if (!media) return [];
  const { info, fileAt } = await engine.media.open(media);
  const path = fileAt?.(sourceTimeOf(layer, moment.sourceTime, info.duration!)) ?? media.path;
  return [{ name: fileName(media.path), path }];
}

async function readIndices(path: string): Promise<IndexedPicture | undefined> {
  const file = await openFile(path);
  return isIndexedPng(await file.read(0, HEAD_BYTES)) ? decodeIndexedPng(await file.readAll()) : undefined;
}

/** `moment` is when the picture was drawn. A sprite sheet has none, and always gets a palette of its own. */
export async function encodeIndexed(run: ExportRun, pixels: Bytes, size: Size, moment?: Moment): Promise<Bytes> {
  const placed = moment ? placeFrame(run.project, moment, {}, () => undefined) : [];
  const sources = (await Promise.all(placed.map((each) => fileShownBy(each, run)))).flat();
  const unkept = new Set<string>();
  for (const { name, path } of sources) {
    const source = await naming(name, () => readIndices(path));
    const kept = source && recolorPalette(source, pixels, size);
    if (kept) return encodeIndexedPng(kept);
    if (source) unkept.add(name);
  }
  const find = () => findPalette(pixels, size);
  const picture = sources.length === 1 ? await naming(sources[0]!.name, find) : find();
  for (const name of unkept.difference(toldOf)) {
    toldOf.add(name);
    await ask('job:notice', `${name}: one of its indices has become several colours, so the palette is a new one.`);
  }
  return encodeIndexedPng(picture);
}
