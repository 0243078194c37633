// Gives effects the pictures that they find their settings from.
import { isNotNil, range, takeWhile } from 'es-toolkit';
import type { Inspection, Pixels, Samplers } from '@/shaders/core/effect';
import type { Picture } from '@/shaders/core/picture';
import { clockOf, toLayerTime, toTimelineTime } from '@/shared/edits/timing';
import { isEmpty, rectOf, type Size } from '@/shared/geometry';
import { layerOut } from '@/shared/layer-time';
import { findLayer } from '@/shared/layer-tree';
import { SOURCE_NODE, type Id, type Project } from '@/shared/project';
import { fileOf, isAdjustment, isGroup } from '@/shared/sources';
import { exactMoment, frameCount, rateValue, type Moment } from '@/shared/time';
import type { MediaLibrary } from '../media/library';
import type { Gpu } from './gpu/gpu';
import type { LayerScene, Scene, SceneOptions } from './scene';
import { fittedSize, stretchedTo } from './thumbnail';

const DEFAULT_SIDE = 192;
const DEFAULT_COUNT = 3;

/** What sampling needs of the engine. */
interface Renderer {
  readonly media: MediaLibrary;
  readonly gpu: Gpu;
  renderFrame<T>(
    project: Project,
    moment: Moment,
    options: SceneOptions,
    use: (scene: Scene) => Promise<T>,
  ): Promise<T>;
}

type Sampled = Parameters<Samplers['sample']>[0];

/** The part of the layer that the project shows. A still is one frame long, and so is a shot of `only` one moment. */
async function shotOf({ media }: Renderer, project: Project, layerId: Id, only: Moment | undefined) {
  const [layer, clock, fps] = [findLayer(project, layerId)!, clockOf(project, layerId), rateValue(project.fps)];
  const file = fileOf(layer);
  const duration = file && (await media.open(file)).info.duration;
  const start = Math.max(0, toTimelineTime(clock, layer.in));
  const end = Math.min(project.duration, toTimelineTime(clock, layerOut(layer, duration)));
  const moves = !only && end > start && (duration !== undefined || isGroup(layer) || isAdjustment(layer));
  const frames = moves ? frameCount(end - start, fps) : 1;
  return {
    frames,
    seconds: frames / fps,
    timeOf: (frame: number) => toLayerTime(clock, start + frame / fps),
    momentOf: (frame: number) => only ?? exactMoment(start + (frame + 0.5) / fps),
  };
}

/** A fault in the node itself, or after it, does not change what it is given. */
function checkLeadsTo({ layers }: Scene, layerId: Id, nodeId: Id): void {
  const before = takeWhile([...layers.get(layerId)!.nodes], ([id]) => id !== nodeId).map(([, node]) => node);
  const problem = [...layers.values(), ...before].find((each) => each.problem)?.problem;
  if (problem) throw new Error(problem);
}

function smallSizeOf(whole: Size, longestSide = DEFAULT_SIDE): Size {
  const side = Math.min(longestSide, Math.max(whole.width, whole.height));
  return fittedSize(whole, { width: side, height: side });
}

/** With a `moment`, only that one is looked at. */
export async function samplersFor(
  engine: Renderer,
  project: Project,
  layerId: Id,
  nodeId: Id,
  moment?: Moment,
): Promise<Samplers> {
  const { gpu } = engine;
  const shot = await shotOf(engine, project, layerId, moment);

  function inspect<Found>(
    frame: number,
    what: Sampled,
    look: (inspection: Inspection, layer: LayerScene) => Promise<Found>,
  ) {
    const options = { alsoPlan: [layerId], plansOnlyThose: what !== 'below', toleratesProblems: true };
    return engine.renderFrame(project, shot.momentOf(frame), options, async (scene) => {
      checkLeadsTo(scene, layerId, nodeId);
      const layer = scene.layers.get(layerId)!;
      const { input } = layer.nodes.get(what === 'source' ? SOURCE_NODE : nodeId)!;
      if (isEmpty(input.rect)) return undefined;
      const read = async (picture: Picture, size = smallSizeOf(input.rect)): Promise<Pixels> => ({
        ...size,
        data: await gpu.readPixels(stretchedTo(picture, input.rect, size, 'nearest'), rectOf(size)),
      });
      return look({ input, density: layer.density, size: layer.size, read }, layer);
    });
  }

  return {
    shot,
    inspect: (frame, look) => inspect(frame, 'input', look),
    async sample(what, { longestSide, count = DEFAULT_COUNT } = {}) {
      const samples = [];
      for (const frame of new Set(range(count).map((part) => Math.floor((part * shot.frames) / count)))) {
        samples.push(
          await inspect(frame, what, ({ input, read }, layer) =>
            read(what === 'below' ? layer.below() : input, smallSizeOf(input.rect, longestSide)),
          ),
        );
      }
      return samples.filter(isNotNil);
    },
  };
}
