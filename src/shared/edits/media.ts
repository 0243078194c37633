import { createFileSource, createLayer, type LayerFields } from '../create';
import { scaleToFit } from '../geometry';
import { allLayers } from '../layer-tree';
import type { MediaFacts } from '../media-facts';
import type { Layer, MediaRef, Project } from '../project';
import type { Edit } from './edit';
import { addLayers } from './layers';

/** Pictures this small are taken for pixel art. */
const PIXEL_ART_SIDE = 256;

/** The first picture gives the project its size, and the first file that moves gives it its rate and length. */
function adoptSettings(project: Project, facts: MediaFacts, present: readonly (MediaFacts | undefined)[]): Project {
  const { picture, duration } = facts;
  const isFirstPicture = picture && present.every((each) => each && !each.picture);
  const isFirstToMove = duration !== undefined && present.every((each) => each?.duration === undefined);
  const isFirstVideo = picture?.fps !== undefined && present.every((each) => each?.picture?.fps === undefined);
  return {
    ...project,
    ...(isFirstPicture && { width: Math.round(picture.width), height: Math.round(picture.height) }),
    ...(isFirstToMove && { duration }),
    ...(isFirstVideo && { fps: picture.fps }),
  };
}

/** Adds a file on top, fitted if it is larger than the canvas. `factsOf` is undefined for a layer that is not a file. */
export const addMedia =
  (media: MediaRef, facts: MediaFacts, factsOf: (layer: Layer) => MediaFacts | undefined, fields?: LayerFields): Edit =>
  (project) => {
    const settled = adoptSettings(project, facts, allLayers(project.layers).map(factsOf));
    const { picture } = facts;
    const scale = picture ? Math.min(1, scaleToFit(picture, settled)) : 1;
    const isPixelArt =
      picture && !picture.fps && scale === 1 && Math.max(picture.width, picture.height) <= PIXEL_ART_SIDE;
    const layer = createLayer(createFileSource(media), {
      transform: { scale: [scale, scale] },
      sampling: isPixelArt ? 'nearest' : 'smooth',
      ...fields,
    });
    return addLayers([layer])(settled);
  };
