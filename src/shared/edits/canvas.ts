import { mapValues } from 'es-toolkit';
import { mapAnimated, type Animated } from '../animation';
import { translation, type Matrix, type Size } from '../geometry';
import { mapLayers } from '../layer-tree';
import type { Id } from '../project';
import { paramsOf, type Catalog } from '../sources';
import type { Edit } from './edit';
import { carryValues } from './looks';
import { editVariantValues } from './references';

/** Layers keep their places from the centre. So do the masks and crops of those that are as large as the canvas. */
export const resizeCanvas =
  (size: Size, { effects: catalog, sources }: Catalog): Edit =>
  (project) => {
    if (size.width === project.width && size.height === project.height) return project;
    const moves = new Map<Id, { type: string; matrix: Matrix }>();
    const resized = mapLayers({ ...project, width: size.width, height: size.height }, (layer) => {
      const growthOf = (side: keyof Size) =>
        sources.get(layer.source.type)!.followsCanvas?.(paramsOf(layer.source), side)
          ? (size[side] - project[side]) / 2
          : 0;
      const [across, down] = [growthOf('width'), growthOf('height')];
      if (across === 0 && down === 0) return layer;
      const matrix = translation(across, down);
      const grown = (side: Animated<number>, by: number) => mapAnimated(side, (cut) => cut && Math.max(0, cut + by));
      const { left, top, right, bottom } = layer.crop;
      for (const { id, type } of layer.effects) moves.set(id, { type, matrix });
      return {
        ...layer,
        crop: {
          left: grown(left, across),
          top: grown(top, down),
          right: grown(right, across),
          bottom: grown(bottom, down),
        },
        effects: layer.effects.map((each) => ({
          ...each,
          params: carryValues(each.type, each.params, matrix, catalog),
        })),
      };
    });
    return editVariantValues(({ values }) =>
      mapValues(values, (params, id) => {
        const move = moves.get(id);
        return move ? carryValues(move.type, params, move.matrix, catalog) : params;
      }),
    )(resized);
  };
