import { Engine } from '../engine/engine';
import { MediaLibrary } from '../media/library';

/** An export goes forwards only, so it keeps no texture that the last frames did not use. */
export const createExportEngine = (): Promise<Engine> =>
  Engine.create({ media: new MediaLibrary(), memoryBudget: 0, bakesValues: true });
