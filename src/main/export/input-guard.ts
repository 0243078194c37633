import type { BigIntStats } from 'node:fs';
import { stat } from 'node:fs/promises';
import { noop } from 'es-toolkit';
import { isHeldBack } from '../files/network';

/** The same for every path and link that leads to one file. */
const identityOf = ({ dev, ino }: BigIntStats) => `${dev}:${ino}`;

/** Recognises a job's inputs. Their list grows as the job goes, when a sequence's frames are found. */
export class InputGuard {
  private readonly identities = new Set<string>();
  private knownCount = 0;
  private learning: Promise<unknown> = Promise.resolve();

  constructor(
    documents: readonly string[],
    private readonly media: ReadonlySet<string>,
  ) {
    this.learn(documents);
  }

  async isInput(file: BigIntStats): Promise<boolean> {
    if (this.media.size > this.knownCount) {
      this.learn([...this.media].slice(this.knownCount));
      this.knownCount = this.media.size;
    }
    await this.learning;
    return this.identities.has(identityOf(file));
  }

  private learn(paths: readonly string[]): void {
    const identify = (path: string) =>
      stat(path, { bigint: true }).then((stats) => this.identities.add(identityOf(stats)), noop);
    this.learning = Promise.all([this.learning, ...paths.filter((path) => !isHeldBack(path)).map(identify)]);
  }
}
