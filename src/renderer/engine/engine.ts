import pLimit from 'p-limit';
import { looksShotOnScreen } from '@/shaders/analysis/screen';
import { sparingKeys } from '@/shaders/core/findings';
import { effectCatalog } from '@/shaders/registry';
import { allLayers, mapEffects } from '@/shared/layer-tree';
import { valuesAt, type Values } from '@/shared/params';
import { SOURCE_NODE, type Id, type Project } from '@/shared/project';
import type { Moment } from '@/shared/time';
import type { MediaLibrary } from '../media/library';
import { samplersFor } from './analysis';
import { Gpu, type GpuOptions } from './gpu/gpu';
import { composeScene } from './plan/compose';
import { loadFrame } from './plan/load';
import type { Scene, SceneOptions } from './scene';
import { Assets } from './sources/assets';
import { FrameReaders } from './sources/readers';

/** From a project and a time to pixels, for the viewer, thumbnails and export alike. */
export class Engine {
  private readonly oneAtATime = pLimit(1);
  private readonly readers = new FrameReaders();
  readonly assets: Assets;

  static async create({ media, ...options }: GpuOptions & { readonly media: MediaLibrary }): Promise<Engine> {
    return new Engine(media, await Gpu.create(options));
  }

  private constructor(
    readonly media: MediaLibrary,
    readonly gpu: Gpu,
  ) {
    this.assets = new Assets(media);
  }

  /** The scene's pictures hold decoders' own buffers, so they must be drawn before `use` ends. */
  renderFrame<T>(
    project: Project,
    moment: Moment,
    options: SceneOptions,
    use: (scene: Scene) => T | Promise<T>,
  ): Promise<T> {
    return this.oneAtATime(async () => {
      const { media, readers, assets } = this;
      const loaded = await loadFrame(project, moment, options, { media, readers, assets });
      if (!options.plansOnlyThose) readers.closeIdle();
      this.gpu.beginFrame();
      return use(composeScene(project, loaded, options.toleratesProblems));
    });
  }

  /** The parameter values that an effect finds from its picture, over the layer's length or at one moment. */
  async analyze(project: Project, effectId: Id, how: 'find' | 'fit', moment?: Moment): Promise<Values> {
    const layer = allLayers(project.layers).find(({ effects }) => effects.some(({ id }) => id === effectId));
    const effect = layer?.effects.find(({ id }) => id === effectId);
    const record = effect && effectCatalog.get(effect.type);
    if (!layer || !record?.analysis) return {};
    const run = record.analysis[how] ?? record.analysis.find;
    const params = valuesAt(record.params, effect!.params, layer.in);
    return (await run({ params, ...samplersFor(this, project, layer.id, effectId, moment) })) as Values;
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

  looksShotOnScreen(project: Project, layerId: Id): Promise<boolean> {
    return looksShotOnScreen(samplersFor(this, project, layerId, SOURCE_NODE).sample);
  }
}
