import { defineStore } from 'pinia';
import { markRaw, ref } from 'vue';
import type { Pixels } from '@/shaders/core/effect';
import type { Picture } from '@/shaders/core/picture';
import type { Project } from '@/shared/project';
import { ask } from '../bridge';
import type { Engine } from '../engine/engine';
import { NoWebGlError } from '../engine/gpu/context';
import type { Scene, SceneOptions } from '../engine/scene';
import { useDocument } from './document';
import { useMedia } from './media';
import { usePlayback } from './playback';

const MEMORY_BUDGET = 512 * 2 ** 20;

export type Gpu = Engine['gpu'];

export async function readPicture(gpu: Gpu, picture: Picture): Promise<Pixels> {
  const { width, height } = picture.rect;
  return { width, height, data: await gpu.readPixels(picture, picture.rect) };
}

/** The editor's one engine, and the canvas that it presents to. */
export const useRendering = defineStore('rendering', () => {
  const doc = useDocument();
  const media = useMedia();
  const playback = usePlayback();
  const canvas = markRaw(document.createElement('canvas'));
  /** Changes when the GPU has lost everything that was drawn. */
  const restorations = ref(0);
  let starting: Promise<Engine> | undefined;

  async function start(): Promise<Engine> {
    const { Engine } = await import('../engine/engine');
    const onContextRestored = () => void restorations.value++;
    try {
      return await Engine.create({ media: media.library, canvas, memoryBudget: MEMORY_BUDGET, onContextRestored });
    } catch (error) {
      if (error instanceof NoWebGlError) await ask('editor:use-software-graphics');
      throw error;
    }
  }

  const engine = () => (starting ??= start());

  /** Plans the frame at the playhead. The scene's pictures last only while `use` runs. */
  async function withScene<T>(
    options: SceneOptions & { readonly project?: Project },
    use: (scene: Scene, gpu: Gpu) => T | Promise<T>,
  ): Promise<T> {
    const { project = doc.shown, ...sceneOptions } = options;
    const { moment } = playback;
    const ready = await engine();
    return ready.renderFrame(project, moment, { toleratesProblems: true, ...sceneOptions }, (scene) =>
      use(scene, ready.gpu),
    );
  }

  return { canvas, restorations, engine, withScene };
});
