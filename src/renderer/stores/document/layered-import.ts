// The group that a layered file becomes.
import { mask } from '@/shaders/effects/mask';
import { createEffect, createFileSource, createGroupSource, createLayer } from '@/shared/create';
import type { Arrival } from '@/shared/edits/media';
import type { Size } from '@/shared/geometry';
import { fileName } from '@/shared/paths';
import type { Effect, Layer } from '@/shared/project';
import type { LayeredFile, Part } from '../../media/types';

const EDGES_NAME = 'Document edges';

/** The mask that hides what lies outside the document. */
export const isDocumentEdge = ({ type, name }: Pick<Effect, 'type' | 'name'>): boolean =>
  type === mask.type && name === EDGES_NAME;

function layerOf(path: string, part: Part, sampling: Layer['sampling']): Layer {
  const { name, opacity, blend, visible } = part;
  const look = { name, opacity, blend, visible };
  if ('ref' in part)
    return createLayer(createFileSource({ path, part: part.ref }), {
      ...look,
      sampling,
      transform: { position: part.position },
    });
  const layers = part.members.map((member) => layerOf(path, member, sampling));
  return createLayer(createGroupSource(layers, part.passesThrough), look);
}

/** It has a picture of its own, so that its blend modes do not reach what is beneath the document. */
export const groupOfLayers =
  (path: string, { parts, overflows }: LayeredFile, { width, height }: Size): Arrival['layerOn'] =>
  (canvas, sampling) => {
    const edges = createEffect(mask, { center: [canvas.width / 2, canvas.height / 2], size: [width, height] });
    const showsOverflow = overflows && (width !== canvas.width || height !== canvas.height);
    return {
      name: fileName(path),
      source: createGroupSource(
        parts.map((part) => layerOf(path, part, sampling)),
        false,
      ),
      effects: showsOverflow ? [{ ...edges, name: EDGES_NAME, collapsed: true }] : [],
    };
  };
