import { maxBy } from 'es-toolkit';
import { createLayer, type LayerFields } from '../create';
import { scaleToFit, type Size } from '../geometry';
import { allLayers } from '../layer-tree';
import { isSoundOnly, type FactsOf, type MediaFacts } from '../media-facts';
import type { Layer, Project, Source } from '../project';
import { rateValue } from '../time';
import { fileOf } from '../sources';
import type { Edit } from './edit';
import { addLayers } from './layers';

/** An opened file that is about to become a layer. */
export interface Arrival {
  readonly facts: MediaFacts;
  readonly isPixelArt?: boolean;
  layerOn(canvas: Size, sampling: Layer['sampling']): LayerFields & { readonly source: Source };
}

/**
 * The settings that a project's first pictures and clips give it, where the artist chose none. Of files that come
 * together, the first picture gives the size, the fastest the rate and the longest the length, so no frame is lost.
 */
export function adoptSettings(project: Project, arriving: readonly MediaFacts[], factsOf: FactsOf): Project {
  const layers = allLayers(project.layers);
  // A file that is missing or not yet open may be a clip.
  const noFileHas = (has: (facts: MediaFacts) => unknown) =>
    layers.every((layer) => !fileOf(layer) || (factsOf(layer) && !has(factsOf(layer)!)));
  const { fromMedia } = project;

  const picture = arriving.find((facts) => facts.picture)?.picture;
  const clips = arriving.filter((facts) => facts.picture?.fps !== undefined);
  const fps = maxBy(clips, (facts) => rateValue(facts.picture!.fps!))?.picture!.fps;
  const duration = maxBy(clips.length > 0 ? clips : arriving, (facts) => facts.duration ?? 0)?.duration;

  const takesSize = fromMedia.includes('size') && layers.every((layer) => isSoundOnly(factsOf(layer)));
  const takesRate = fromMedia.includes('fps') && noFileHas((facts) => facts.picture?.fps);
  const takesLength = fromMedia.includes('duration') && noFileHas((facts) => facts.duration);
  return {
    ...project,
    ...(takesSize && picture && { width: Math.round(picture.width), height: Math.round(picture.height) }),
    ...(takesRate && fps && { fps }),
    ...(takesLength && duration && { duration }),
  };
}

/** Adds files on top, each fitted if it is larger than the canvas. */
export const addMedia =
  (arrivals: readonly Arrival[], factsOf: FactsOf): Edit =>
  (project) => {
    const settled = adoptSettings(
      project,
      arrivals.map(({ facts }) => facts),
      factsOf,
    );
    const layers = arrivals.map(({ facts: { picture }, isPixelArt, layerOn }) => {
      const scale = picture ? Math.min(1, scaleToFit(picture, settled)) : 1;
      const sampling = isPixelArt && scale === 1 ? 'nearest' : 'smooth';
      const fields = layerOn(settled, sampling);
      return createLayer(fields.source, { transform: { scale: [scale, scale] }, sampling, ...fields });
    });
    return addLayers(layers)(settled);
  };
