// Gives effects the pictures that they find their settings from.
import { range, takeWhile } from 'es-toolkit';
import type { Pixels, SampleOptions, Samplers } from '@/shaders/core/effect';
import type { Picture } from '@/shaders/core/picture';
import { clockOf, toTimelineTime } from '@/shared/edits/timing';
import { isEmpty, rectOf } from '@/shared/geometry';
import { layerOut } from '@/shared/layer-time';
import { findLayer } from '@/shared/layer-tree';
import { SOURCE_NODE, type Id, type Project } from '@/shared/project';
import { fileOf, isAdjustment, isGroup } from '@/shared/sources';
import { exactMoment, rateValue, type Moment } from '@/shared/time';
import type { MediaLibrary } from '../media/library';
import type { Gpu } from './gpu/gpu';
import type { Scene, SceneOptions } from './scene';
import { fittedSize, stretchedTo } from './thumbnail';

const DEFAULT_SIDE = 192;
const DEFAULT_COUNT = 3;

/** What sampling needs of the engine. */
interface Renderer {
  readonly media: MediaLibrary;
  readonly gpu: Gpu;
  renderFrame(
    project: Project,
    moment: Moment,
    options: SceneOptions,
    use: (scene: Scene) => unknown,
  ): Promise<unknown>;
}

/** Moments from the layer's start, spread over the part of it that the project shows. */
async function spreadMoments(engine: Renderer, project: Project, layerId: Id, count: number): Promise<Moment[]> {
  const [layer, clock] = [findLayer(project, layerId)!, clockOf(project, layerId)];
  const file = fileOf(layer);
  const duration = file && (await engine.media.open(file)).info.duration;
  const start = Math.max(0, toTimelineTime(clock, layer.in));
  const end = Math.min(project.duration, toTimelineTime(clock, layerOut(layer, duration)));
  const moves = duration !== undefined || isGroup(layer) || isAdjustment(layer);
  const halfFrame = 0.5 / rateValue(project.fps);
  return range(moves && end > start ? count : 1).map((index) =>
    exactMoment(start + halfFrame + ((end - start) * index) / count),
  );
}

/** A fault in the node itself, or after it, does not change what it is given. */
function checkLeadsTo({ layers }: Scene, layerId: Id, nodeId: Id): void {
  const before = takeWhile([...layers.get(layerId)!.nodes], ([id]) => id !== nodeId).map(([, node]) => node);
  const problem = [...layers.values(), ...before].find((each) => each.problem)?.problem;
  if (problem) throw new Error(problem);
}

/** With a `moment`, `sample` takes only that one. `inspect` measures the whole shot all the same. */
export function samplersFor(engine: Renderer, project: Project, layerId: Id, nodeId: Id, moment?: Moment): Samplers {
  async function pick<Name extends string>(
    what: 'input' | 'source' | 'below',
    build: (picture: Picture) => Record<Name, Picture>,
    { longestSide = DEFAULT_SIDE, count = DEFAULT_COUNT }: SampleOptions = {},
    only?: Moment,
  ) {
    const samples: Record<Name, Pixels>[] = [];
    for (const each of only ? [only] : await spreadMoments(engine, project, layerId, count)) {
      await engine.renderFrame(
        project,
        each,
        { alsoPlan: [layerId], plansOnlyThose: what !== 'below', toleratesProblems: true },
        async (scene) => {
          checkLeadsTo(scene, layerId, nodeId);
          const layer = scene.layers.get(layerId)!;
          const { input } = layer.nodes.get(what === 'source' ? SOURCE_NODE : nodeId)!;
          if (isEmpty(input.rect)) return;
          const side = Math.min(longestSide, Math.max(input.rect.width, input.rect.height));
          const size = fittedSize(input.rect, { width: side, height: side });
          const reads = Object.entries<Picture>(build(what === 'below' ? layer.below() : input)).map(
            async ([name, picture]) => {
              const data = await engine.gpu.readPixels(stretchedTo(picture, input.rect, size, 'nearest'), rectOf(size));
              return [name, { ...size, data }];
            },
          );
          samples.push(Object.fromEntries(await Promise.all(reads)));
        },
      );
    }
    return samples;
  }

  return {
    sample: async (what, options) =>
      (await pick(what, (picture) => ({ picture }), options, moment)).map(({ picture }) => picture),
    inspect: (build, options) => pick('input', build, options),
  };
}
