import { allLayers } from '@/shared/layer-tree';
import type { MediaRef, Project } from '@/shared/project';
import { fileOf } from '@/shared/sources';
import { readFacts } from './facts';
import { listSequence } from './sequences';

export const mediaOf = ({ layers }: Project): MediaRef[] => allLayers(layers).flatMap((layer) => fileOf(layer) ?? []);

/** The files of a sequence, or nothing for a single file. */
export async function framesOf({ path, sequenceRate }: MediaRef): Promise<string[] | undefined> {
  return sequenceRate !== undefined || (await readFacts(path)).isFolder ? listSequence(path) : undefined;
}
