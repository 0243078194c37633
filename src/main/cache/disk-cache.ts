import { hash } from 'node:crypto';
import { mkdir, readdir, readFile, rm, stat, statfs, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { writeFile } from 'atomically';
import { noop, once, pick, sortBy, sumBy } from 'es-toolkit';

/** Entries, and what a killed run left of one. Nothing else in the folder is ours to touch. */
const ENTRY_NAME = /^[\da-f]{64}\.derived/;
const CHECKSUM_BYTES = 4;
/** The cache must never be the reason why a save or an export finds the disk full. */
const LEAST_FREE_BYTES = 4 * 2 ** 30;
const OWNER_ONLY = { folder: 0o700, file: 0o600 };

/** With the name in it, an entry that was swapped for another fails too. */
const checksumOf = (name: string, bytes: Uint8Array) => crc32(bytes, crc32(name));

/** Bytes by key, one file each. When it is full, those used longest ago go. */
export class DiskCache {
  private bytes = 0;
  /** Sizes by file name, the least recently used first. */
  private readonly entries = once(() => this.listEntries());

  /** `version` is of the code that makes the entries. Those of other versions are never read, and age out. */
  constructor(
    readonly folder: string,
    private readonly version: string,
    readonly mostBytes: number,
  ) {}

  async has(key: string): Promise<boolean> {
    return (await this.entries()).has(this.nameOf(key));
  }

  async read(key: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
    const name = this.nameOf(key);
    const path = join(this.folder, name);
    const content = await readFile(path).catch(noop);
    const bytes = content && content.length >= CHECKSUM_BYTES ? content.subarray(CHECKSUM_BYTES) : undefined;
    if (!bytes || content!.readUint32BE() !== checksumOf(name, bytes)) return void (await this.remove(name));
    await this.note(name, content!.length);
    utimes(path, new Date(), new Date()).catch(noop);
    return new Uint8Array(bytes);
  }

  async write(key: string, bytes: Uint8Array): Promise<boolean> {
    const name = this.nameOf(key);
    const content = Buffer.concat([Buffer.alloc(CHECKSUM_BYTES), bytes]);
    content.writeUint32BE(checksumOf(name, bytes));
    try {
      await mkdir(this.folder, { recursive: true, mode: OWNER_ONLY.folder });
      const { bavail, bsize } = await statfs(this.folder);
      if (bavail * bsize < LEAST_FREE_BYTES) return false;
      // The checksum catches what a power cut leaves, so there is no need to wait for the disk.
      await writeFile(join(this.folder, name), content, { mode: OWNER_ONLY.file, chown: false, fsync: false });
    } catch {
      return false;
    }
    await this.note(name, content.length);
    await this.shrinkTo(this.mostBytes);
    return true;
  }

  async size(): Promise<number> {
    await this.entries();
    return this.bytes;
  }

  clear(): Promise<void> {
    return this.shrinkTo(-1);
  }

  private nameOf(key: string): string {
    return `${hash('sha256', `${this.version} ${key}`)}.derived`;
  }

  private async listEntries(): Promise<Map<string, number>> {
    const names = (await readdir(this.folder).catch(() => [])).filter((name) => ENTRY_NAME.test(name));
    const stats = await Promise.all(names.map((name) => stat(join(this.folder, name)).catch(noop)));
    const found = names.flatMap((name, index) =>
      stats[index] ? { name, ...pick(stats[index], ['size', 'mtimeMs']) } : [],
    );
    this.bytes = sumBy(found, ({ size }) => size);
    return new Map(sortBy(found, ['mtimeMs']).map(({ name, size }) => [name, size]));
  }

  /** With no size, forgets it. */
  private async note(name: string, size?: number): Promise<void> {
    const entries = await this.entries();
    this.bytes += (size ?? 0) - (entries.get(name) ?? 0);
    entries.delete(name);
    if (size !== undefined) entries.set(name, size);
  }

  private async remove(name: string): Promise<void> {
    await this.note(name);
    await rm(join(this.folder, name), { force: true }).catch(noop);
  }

  private async shrinkTo(mostBytes: number): Promise<void> {
    for (const name of (await this.entries()).keys()) {
      if (this.bytes <= mostBytes) return;
      await this.remove(name);
    }
  }
}
