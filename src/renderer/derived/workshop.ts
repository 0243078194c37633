import { once } from 'es-toolkit';
import { createLayer, createProject } from '@/shared/create';
import { rectOf, type Size } from '@/shared/geometry';
import type { Project } from '@/shared/project';
import { FILE, paramsOf, pictureValues, type FileSource } from '@/shared/sources';
import type { Moment } from '@/shared/time';
import { scaledSize } from '../engine/plan/compose';
import type { Bytes } from '@/shared/bytes';
import type { MediaLibrary } from '../media/library';
import { Cache } from './cache';
import { DraftReader, encodeDraft } from './drafts';

/** A file by itself. Layers with one id share a decoder. */
export const projectOfFile = (file: FileSource, { width, height }: Size, id: string): Project =>
  createProject({ width, height, layers: [createLayer(file, { id, out: Infinity })] });

/** What all derived data is made with and kept in. */
export class Workshop {
  readonly cache = new Cache();
  readonly drafts = new DraftReader(this.cache);

  /** An engine of its own, so that its seeks never hold up the viewer's. It only goes forwards, so it keeps nothing. */
  private readonly engine = once(async () => {
    const { Engine } = await import('../engine/engine');
    const engine = await Engine.create({ media: this.media, memoryBudget: 0 });
    engine.gpu.bakeValues(true);
    return engine;
  });

  constructor(readonly media: MediaLibrary) {}

  /** The same for a file that is read and understood the same way. */
  async keyOfFile(file: FileSource): Promise<string> {
    return `${await this.media.identify(file)} ${JSON.stringify(pictureValues(FILE, paramsOf(file)), Object.keys(FILE.params))}`;
  }

  /** Undefined for a frame that cannot be drawn whole. The viewer reports why. */
  async drawDraft(project: Project, moment: Moment, scale: number): Promise<Bytes | undefined> {
    const engine = await this.engine();
    const rect = rectOf(scaledSize(project, scale));
    const drawing = engine.renderFrame(project, moment, { scale, isDraft: true }, ({ picture }) =>
      encodeDraft(engine.gpu, picture, rect),
    );
    return drawing.catch(() => undefined);
  }
}
