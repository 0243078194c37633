import { defineStore } from 'pinia';
import { markRaw, ref } from 'vue';
import type { Pixels } from '@/shaders/core/effect';
import type { Picture } from '@/shaders/core/picture';
import { rectOf, type Rect } from '@/shared/geometry';
import type { Project } from '@/shared/project';
import type { Moment } from '@/shared/time';
import { ask } from '../../bridge';
import type { Engine } from '../../engine/engine';
import { scaledSize } from '../../engine/plan/compose';
import type { Scene, SceneOptions } from '../../engine/scene';
import { useDocument } from '../document/document';
import { useMedia } from '../document/media';
import { useDerived } from '../shell/derived';
import { useNotices } from '../shell/notices';
import { usePlayback } from '../timeline/playback';

const MEMORY_BUDGET = 768 * 2 ** 20;

export type Gpu = Engine['gpu'];

/** Pixi loads with these, after the window is up. */
const loadEngine = () => import('../../engine/engine');
const loadErrors = () => import('../../engine/gpu/context');

export async function readPicture(gpu: Gpu, picture: Picture, rect = picture.rect): Promise<Pixels> {
  return { width: rect.width, height: rect.height, data: await gpu.readPixels(picture, rect) };
}

/** The editor's one engine, and the canvas that it presents to. */
export const useRendering = defineStore('rendering', () => {
  const doc = useDocument();
  const media = useMedia();
  const notices = useNotices();
  const playback = usePlayback();
  const canvas = markRaw(document.createElement('canvas'));
  /** Changes when the GPU has lost everything that was drawn. */
  const restorations = ref(0);
  let starting: Promise<Engine> | undefined;

  async function start(): Promise<Engine> {
    const { Engine } = await loadEngine();
    const onContextRestored = () => void restorations.value++;
    try {
      return await Engine.create({
        media: media.library,
        derived: useDerived().proxies,
        canvas,
        memoryBudget: MEMORY_BUDGET,
        onContextRestored,
      });
    } catch (error) {
      if (error instanceof (await loadErrors()).NoWebGlError) await ask('editor:use-software-graphics');
      throw error;
    }
  }

  const engine = () => (starting ??= start());

  /**
   * Plans a frame, by default the open project's at the playhead. The scene's pictures last only while `use` runs.
   * `frame` is the whole canvas in the scene's pixels, of which its picture may cover less.
   */
  async function withScene<T>(
    options: SceneOptions & { readonly project?: Project; readonly moment?: Moment },
    use: (scene: Scene, gpu: Gpu, frame: Rect) => T | Promise<T>,
  ): Promise<T> {
    const { project = doc.shown, moment = playback.moment, ...sceneOptions } = options;
    const ready = await engine();
    const frame = rectOf(scaledSize(project, options.scale));
    return ready.renderFrame(project, moment, { toleratesProblems: true, ...sceneOptions }, (scene) =>
      use(scene, ready.gpu, frame),
    );
  }

  /** A lost context needs no message, because everything is drawn again when it returns. */
  async function reportFailure(error: unknown): Promise<void> {
    if (!(error instanceof (await loadErrors()).ContextLostError)) notices.report(error);
  }

  return { canvas, restorations, engine, withScene, reportFailure };
});
