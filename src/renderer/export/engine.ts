import { Engine } from '../engine/engine';
import { MediaLibrary } from '../media/library';

/** An export goes forwards only, so it keeps no texture that the last frames did not use. */
export async function createExportEngine(): Promise<Engine> {
  const engine = await Engine.create({ media: new MediaLibrary(), memoryBudget: 0 });
  engine.gpu.bakeValues(true);
  return engine;
}
