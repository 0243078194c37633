import type { BigIntStats } from 'node:fs';
import { stat } from 'node:fs/promises';
import { noop, once, uniqBy } from 'es-toolkit';
import type { MediaRef } from '@/shared/project';
import { framesOf } from '../files/media-files';
import { isHeldBack } from '../files/network';

/** The same for every path and link that leads to one file. */
const identityOf = ({ dev, ino }: BigIntStats) => `${dev}:${ino}`;

/** Recognises a job's inputs, whether or not it will read them. A sequence's are all of its frames. */
export class InputGuard {
  constructor(
    private readonly paths: readonly string[],
    private readonly media: readonly MediaRef[],
  ) {}

  async isInput(file: BigIntStats): Promise<boolean> {
    return (await this.identities()).has(identityOf(file));
  }

  /** Found when first needed, since most exports replace nothing. */
  private readonly identities = once(async () => {
    const media = uniqBy(this.media, ({ path, sequenceRate }) => `${sequenceRate} ${path}`);
    const frames = await Promise.all(media.map((each) => framesOf(each).catch(noop)));
    const paths = new Set([...this.paths, ...frames.flatMap((each) => each ?? [])]);
    const reachable = paths.values().filter((path) => !isHeldBack(path));
    return new Set(await Promise.all(reachable.map((path) => stat(path, { bigint: true }).then(identityOf, noop))));
  });
}
