// An export's files are written in a hidden folder beside their destination, and moved out once all are whole.
import { rmdirSync, rmSync, type BigIntStats } from 'node:fs';
import { chmod, chown, mkdir, open, realpath, rm, stat, writeFile, type FileHandle } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { attempt, memoize, noop } from 'es-toolkit';
import pLimit from 'p-limit';
import { UsageError } from '@/shared/errors';
import { undefinedIfMissing, workOnFile } from '../files/system-errors';
import type { InputGuard } from './input-guard';
import { replaceOrKeepBeside } from './replacing';
import { createStage, missingFolders } from './stages';

/** A smaller file is not worth a wait for the disk, unless it replaces an older one. */
const FLUSHED_FROM_BYTES = 2 ** 24;
const MOST_FLUSHES_AT_ONCE = 32;
/** On Windows a scanner may hold a new file for a moment. */
const REMOVAL_RETRIES = 3;
const PERMISSION_BITS = 0o777;

interface StagedFile {
  /** As the user knows it. */
  readonly path: string;
  readonly temporary: string;
  /** Where `path` leads, through any link. */
  readonly destination: string;
  handle: FileHandle | undefined;
  size: number;
}

export const repeatedOutputError = (path: string): Error =>
  new UsageError(`${path}: several results would get this name. Put {name}, {time} or {variant} in it.`);

async function flush(path: string): Promise<void> {
  await using handle = await open(path, 'r+');
  await handle.datasync();
}

/** Only root may give a file away, and some disks keep no owners or modes. */
async function copyAccess({ uid, gid, mode }: BigIntStats, path: string): Promise<void> {
  await chown(path, -1, Number(gid)).catch(noop);
  await chmod(path, Number(mode) & PERMISSION_BITS).catch(noop);
  await chown(path, Number(uid), -1).catch(noop);
}

export class StagedFiles {
  private readonly files: StagedFile[] = [];
  private readonly paths = new Set<string>();
  private readonly removals: string[] = [];
  private readonly stages: string[] = [];
  /** Folders that did not exist before. */
  private readonly newFolders: string[] = [];
  private readonly pending = new Set<Promise<unknown>>();
  private isClosed = false;

  constructor(
    private readonly inputs: InputGuard,
    private readonly overwrite: boolean,
  ) {
    process.on('exit', this.removeStages);
  }

  /** Refuses a path that must not be written. Gives the file that would be replaced, if any. */
  readonly check = memoize((path: string) =>
    workOnFile(path, async () => ((await this.replacedFile(path)) ? realpath(path) : undefined)),
  );

  /** Starts a file that is written in parts, and gives its number. */
  open(path: string): Promise<number> {
    return this.stage(path, async (file) => {
      file.handle = await open(file.temporary, 'wx');
    });
  }

  write(index: number, position: number, bytes: Uint8Array): Promise<void> {
    return this.withOpenFile(index, async (file, handle) => {
      // A disk that is nearly full takes a part, and reports its error on the next write.
      for (let done = 0; done < bytes.length;) {
        done += (await handle.write(bytes, done, bytes.length - done, position + done)).bytesWritten;
      }
      file.size = Math.max(file.size, position + bytes.length);
    });
  }

  close(index: number): Promise<void> {
    return this.withOpenFile(index, (file, handle) => {
      file.handle = undefined;
      return handle.close();
    });
  }

  async save(path: string, bytes: Uint8Array): Promise<void> {
    await this.stage(path, (file) => {
      file.size = bytes.length;
      return writeFile(file.temporary, bytes, { flag: 'wx' });
    });
  }

  /** Deletes a file when the others take their names. */
  async remove(path: string): Promise<void> {
    if (await this.check(path)) this.removals.push(path);
  }

  /** Gives every file its real name, or another if that one is in use. */
  async commit(signal?: AbortSignal, onNotice?: (notice: string) => void): Promise<string[]> {
    // Side by side, many files share each wait for the disk.
    await pLimit(MOST_FLUSHES_AT_ONCE).map(this.files, (file) =>
      this.track(() => workOnFile(file.path, () => this.settle(file))),
    );
    signal?.throwIfAborted();
    // With no pause between the renames, a signal cannot come when only some are done.
    const moves = this.files.map(({ path, temporary, destination }) =>
      this.track(() =>
        workOnFile(path, async () => {
          const written = await replaceOrKeepBeside(temporary, destination, (spare) => this.paths.has(spare));
          if (written === destination) return path;
          onNotice?.(`${path} is in use or protected, so the export was saved as ${basename(written)}.`);
          return written;
        }),
      ),
    );
    const written = await Promise.all(moves);
    await Promise.all(this.removals.map((path) => workOnFile(path, () => rm(path, { force: true }))));
    return written;
  }

  /** Removes whatever was not committed. */
  async [Symbol.asyncDispose](): Promise<void> {
    this.isClosed = true;
    await Promise.allSettled(this.pending);
    await Promise.all(this.files.map(({ handle }) => handle?.close().catch(noop)));
    this.removeStages();
    process.off('exit', this.removeStages);
  }

  /** Acts at once, so that it can run while the process exits. */
  private readonly removeStages = (): void => {
    for (const stage of this.stages) attempt(() => rmSync(stage, { recursive: true, maxRetries: REMOVAL_RETRIES }));
    // Only an empty folder gives way, so the innermost go first.
    for (const folder of this.newFolders.toSorted((a, b) => b.length - a.length)) attempt(() => rmdirSync(folder));
  };

  private async replacedFile(path: string): Promise<BigIntStats | undefined> {
    const existing = await stat(path, { bigint: true }).catch(undefinedIfMissing);
    if (!existing) return undefined;
    if (!existing.isFile()) throw new Error('this is not an ordinary file.');
    if (await this.inputs.isInput(existing)) throw new Error('this is one of the inputs. Choose another name.');
    if (!this.overwrite) throw new Error('the file exists already. Use --force to replace it.');
    return existing;
  }

  private stage(path: string, create: (file: StagedFile) => Promise<void>): Promise<number> {
    if (this.paths.has(path)) throw repeatedOutputError(path);
    const serial = this.paths.add(path).size;
    return this.track(async () => {
      const destination = (await this.check(path)) ?? path;
      return workOnFile(path, async () => {
        const temporary = join(await this.stageIn(dirname(destination)), `${serial}.part`);
        const file = { path, temporary, destination, handle: undefined, size: 0 };
        const index = this.files.push(file) - 1;
        await create(file);
        return index;
      });
    });
  }

  /** Makes sure that a file is whole, and is on the disk before it takes the place of another. */
  private async settle({ path, temporary, handle, size }: StagedFile): Promise<void> {
    if (handle) throw new Error('the file was not finished.');
    if (size === 0 || (await stat(temporary)).size !== size) throw new Error('the file came out incomplete.');
    // A file may have appeared since its name was first checked.
    const replaced = await this.replacedFile(path);
    if (replaced || size >= FLUSHED_FROM_BYTES) await flush(temporary);
    if (replaced) await copyAccess(replaced, temporary);
  }

  private readonly stageIn = memoize(async (folder: string) => {
    const missing = missingFolders(folder);
    this.newFolders.push(...missing);
    // On Windows, making a drive's root fails although it exists.
    if (missing.length > 0) await mkdir(folder, { recursive: true });
    const stage = await createStage(folder);
    this.stages.push(stage);
    return stage;
  });

  private withOpenFile(index: number, work: (file: StagedFile, handle: FileHandle) => Promise<void>): Promise<void> {
    const file = this.files[index];
    const handle = file?.handle;
    if (!handle) throw new Error('No such file is open.');
    return this.track(() => workOnFile(file.path, () => work(file, handle)));
  }

  private track<T>(work: () => Promise<T>): Promise<T> {
    if (this.isClosed) throw new Error('The export has ended.');
    const running = work().finally(() => this.pending.delete(running));
    this.pending.add(running);
    return running;
  }
}
