import pLimit from 'p-limit';
import { looksShotOnScreen } from '@/shaders/analysis/screen';
import { sparingKeys } from '@/shaders/core/findings';
import { effectCatalog } from '@/shaders/registry';
import { messageOf } from '@/shared/errors';
import { showsAt } from '@/shared/layer-time';
import { allLayers, mapEffects } from '@/shared/layer-tree';
import { valuesAt, type Values } from '@/shared/params';
import { SOURCE_NODE, type Id, type Layer, type Project } from '@/shared/project';
import { fileOf } from '@/shared/sources';
import type { Moment } from '@/shared/time';
import type { MediaLibrary } from '../media/library';
import { resolveSolo } from '../media/solo';
import { samplersFor } from './analysis';
import { Assets } from './fetch/assets';
import { fetchFrame, type DerivedData } from './fetch/fetch';
import { FrameReaders } from './fetch/readers';
import { Gpu, type GpuOptions } from './gpu/gpu';
import { askFrame, type FramePlan, type Opened } from './plan/ask';
import { composeScene } from './plan/compose';
import { frameKey } from './plan/frame-key';
import { placeFrame } from './plan/place';
import type { Scene, SceneOptions } from './scene';

interface EngineOptions extends GpuOptions {
  readonly media: MediaLibrary;
  readonly derived?: DerivedData;
}

/** From a project and a time to pixels, for the viewer, thumbnails and export alike. */
export class Engine {
  private readonly oneAtATime = pLimit(1);
  private readonly readers = new FrameReaders();
  readonly assets: Assets;

  static async create({ media, derived, ...options }: EngineOptions): Promise<Engine> {
    return new Engine(media, await Gpu.create(options), derived);
  }

  private constructor(
    readonly media: MediaLibrary,
    readonly gpu: Gpu,
    private readonly derived: DerivedData | undefined,
  ) {
    this.assets = new Assets(media);
  }

  /** Places the layers and asks what they need. It opens their files, and decodes nothing. */
  async plan(given: Project, moment: Moment, options: SceneOptions): Promise<FramePlan> {
    const project = await resolveSolo(given, this.media);
    const inTrim = placeFrame(project, moment, options, () => undefined);
    const opened = new Map(
      await Promise.all(inTrim.map(async ({ layer }) => [layer, await this.open(layer)] as const)),
    );
    const openedOf = (layer: Layer) => opened.get(layer) ?? {};
    // Where a clip ends is known only once it is open.
    const hasEnded = inTrim.some(({ layer, moment: own }) => !showsAt(layer, own.time, openedOf(layer).info?.duration));
    const placed = hasEnded ? placeFrame(project, moment, options, (layer) => openedOf(layer).info) : inTrim;
    return askFrame(project, placed, options, openedOf);
  }

  keyOf(plan: FramePlan): Promise<string> {
    return frameKey(plan, (file) => this.media.identify(file));
  }

  /** Fetches and composes. The scene's pictures hold decoders' own buffers, so they must be drawn before `use` ends. */
  render<T>(plan: FramePlan, use: (scene: Scene) => T | Promise<T>): Promise<T> {
    return this.oneAtATime(async () => {
      const { media, readers, assets, derived } = this;
      const fetched = await fetchFrame(plan, { media, readers, assets, derived });
      if (!plan.options.plansOnlyThose) readers.closeIdle();
      this.gpu.beginFrame();
      return use(composeScene(plan, fetched));
    });
  }

  async renderFrame<T>(
    project: Project,
    moment: Moment,
    options: SceneOptions,
    use: (scene: Scene) => T | Promise<T>,
  ): Promise<T> {
    return this.render(await this.plan(project, moment, options), use);
  }

  /** The parameter values that an effect finds from its picture, over the layer's length or at one moment. */
  async analyze(project: Project, effectId: Id, how: 'find' | 'fit', moment?: Moment): Promise<Values> {
    const layer = allLayers(project.layers).find(({ effects }) => effects.some(({ id }) => id === effectId));
    const effect = layer?.effects.find(({ id }) => id === effectId);
    const record = effect && effectCatalog.get(effect.type);
    if (!layer || !record?.analysis) return {};
    const run = record.analysis[how] ?? record.analysis.find;
    const params = valuesAt(record.params, effect!.params, layer.in);
    return (await run({ params, ...(await samplersFor(this, project, layer.id, effectId, moment)) })) as Values;
  }

  /** The project with everything found that its effects leave open. Each effect sees those before it complete. */
  async completeAnalyses(project: Project, onNotice?: (notice: string) => void): Promise<Project> {
    let complete = project;
    for (const layer of allLayers(project.layers)) {
      for (const { id, type, enabled, params } of layer.effects) {
        const record = effectCatalog.get(type);
        if (!enabled || !record?.analysis) continue;
        let values = valuesAt(record.params, params, layer.in);
        if (record.analysis.isNeeded(values)) {
          const found = await this.analyze(complete, id, 'find');
          complete = mapEffects(complete, (each) =>
            each.id === id ? { ...each, params: { ...params, ...sparingKeys(found, params) } } : each,
          );
          values = { ...values, ...found };
        }
        const notice = record.analysis.notice?.(values);
        if (notice) onNotice?.(`${layer.name}: ${notice}`);
      }
    }
    return complete;
  }

  async looksShotOnScreen(project: Project, layerId: Id): Promise<boolean> {
    return looksShotOnScreen((await samplersFor(this, project, layerId, SOURCE_NODE)).sample);
  }

  private async open(layer: Layer): Promise<Opened> {
    const file = fileOf(layer);
    return file ? this.media.open(file).catch((error) => ({ problem: messageOf(error) })) : {};
  }
}
