import type { Picture } from '@/shaders/core/picture';
import type { Id, Project } from '@/shared/project';
import { findLayer } from '@/shared/layer-tree';
import { isMask } from '@/shared/masks';
import type { LayerScene, Scene } from '../engine/scene';

/** One stage of one layer, shown in place of the composite. */
export interface Inspection {
  readonly layerId: Id | undefined;
  /** With none, the layer after its last effect. */
  readonly nodeId?: Id;
  readonly showsInput?: boolean;
  /** What lies beneath the layer, in its place. */
  readonly showsBelow?: boolean;
  readonly showsMatte?: boolean;
  /** The label of one of the effect's diagnostic views. */
  readonly view?: string;
}

export interface ShownPicture {
  readonly picture: Picture;
  /** Its alpha is to be shown as grey. */
  readonly isMatte: boolean;
}

/** A stage in the layer's own pixels. A mask has nothing to show but its matte. */
export function stageOf(layer: LayerScene, project: Project, inspection: Inspection): ShownPicture {
  const { layerId, nodeId, showsInput, showsMatte = false, view } = inspection;
  if (inspection.showsBelow) return { picture: layer.below(), isMatte: false };
  const node = layer.nodes.get(nodeId ?? '');
  if (!node) return { picture: layer.output, isMatte: showsMatte };
  if (showsInput) return { picture: node.input, isMatte: false };
  if (view) return { picture: node.views[view]?.() ?? node.picture, isMatte: false };
  const isMatte = showsMatte || isMask(findLayer(project, layerId!)?.effects.find(({ id }) => id === nodeId));
  return { picture: (isMatte && node.matte?.()) || node.picture, isMatte };
}

/** What the viewer shows of a scene. */
export function shownPicture(scene: Scene, project: Project, inspection: Inspection | undefined): ShownPicture {
  const layer = scene.layers.get(inspection?.layerId ?? '');
  if (!inspection || !layer) return { picture: scene.picture, isMatte: inspection?.showsMatte ?? false };
  const { picture, isMatte } = stageOf(layer, project, inspection);
  return { picture: layer.place(picture), isMatte };
}
