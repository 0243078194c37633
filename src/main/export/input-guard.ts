import type { BigIntStats } from 'node:fs';
import { stat } from 'node:fs/promises';
import { isHeldBack } from '../files/network';

/** The same for every path and link that leads to one file. */
const identityOf = ({ dev, ino }: BigIntStats) => `${dev}:${ino}`;

/** Recognises a job's inputs. Their list grows as the job goes, when a sequence's frames are found. */
export class InputGuard {
  private readonly seenPaths = new Set<string>();
  private readonly identities = new Set<string>();

  constructor(private readonly listInputs: () => Iterable<string>) {}

  async isInput(file: BigIntStats): Promise<boolean> {
    for (const path of this.listInputs()) {
      if (this.seenPaths.has(path) || isHeldBack(path)) continue;
      const stats = await stat(path, { bigint: true }).catch(() => undefined);
      if (stats) this.identities.add(identityOf(stats));
      this.seenPaths.add(path);
    }
    return this.identities.has(identityOf(file));
  }
}
