// Unsaved work, mirrored in one file so that it outlives the process.
import { rmSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import { catalog } from '@/shaders/registry';
import { messageOf } from '@/shared/errors';
import { parseProject, serializeProject } from '@/shared/format/project-file';
import type { Project } from '@/shared/project';
import { readIfThere, saveFile, type Fingerprint } from './saving';

/** The rest between writes, which keeps a drag from writing on every step. */
const REST_MS = 400;
const OWNER_ONLY = 0o600;

export interface UnsavedWork {
  readonly project: Project;
  readonly path: string | undefined;
  /** Of the project's file, when the work began. */
  readonly fingerprint: Fingerprint | undefined;
}

const recordSchema = z.object({ path: z.string().optional(), fingerprint: z.string().optional(), text: z.string() });

export class RecoveryFile {
  private readonly path: string;
  private latest: UnsavedWork | undefined;
  private isWriting = false;
  private isFailing = false;

  constructor(
    folder: string,
    private readonly onFailure: (error: Error) => void,
  ) {
    this.path = join(folder, 'recovery.json');
  }

  /** What the last run left. A file that this version cannot read is set aside, never deleted. */
  async read(): Promise<UnsavedWork | undefined> {
    const content = await readIfThere(this.path);
    if (!content) return undefined;
    try {
      const { path, fingerprint, text } = recordSchema.parse(JSON.parse(content.toString()));
      return { path, fingerprint, project: parseProject(text, catalog) };
    } catch (cause) {
      const aside = `${this.path}.${Date.now()}`;
      await rename(this.path, aside);
      throw new Error(`Unsaved work from last time could not be read. It is kept in ${aside}.`, { cause });
    }
  }

  keep(work: UnsavedWork): void {
    this.latest = work;
    if (!this.isWriting) void this.writeUntilCurrent();
  }

  /** Acts at once, since the app may be about to quit. */
  clear(): void {
    this.latest = undefined;
    rmSync(this.path, { force: true });
  }

  private async writeUntilCurrent(): Promise<void> {
    this.isWriting = true;
    for (let written; this.latest && this.latest !== written; await sleep(REST_MS)) {
      written = this.latest;
      await this.write(written);
      if (!this.latest) this.clear();
    }
    this.isWriting = false;
  }

  private async write({ project, path, fingerprint }: UnsavedWork): Promise<void> {
    try {
      await saveFile(this.path, JSON.stringify({ path, fingerprint, text: serializeProject(project) }), OWNER_ONLY);
      this.isFailing = false;
    } catch (cause) {
      // Once for a run of failures, not once for each edit.
      if (!this.isFailing) this.onFailure(new Error(`No recovery copy could be made. ${messageOf(cause)}`, { cause }));
      this.isFailing = true;
    }
  }
}
