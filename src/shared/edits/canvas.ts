import { mapAnimated, type Animated } from '../animation';
import { translation, type Size } from '../geometry';
import { mapLayers } from '../layer-tree';
import { paramsOf, type Catalog } from '../sources';
import type { Edit } from './edit';
import { carryEffects, carryVariants, movesOf } from './looks';

/** Layers keep their places from the centre. So do the masks and crops of those that are as large as the canvas. */
export const resizeCanvas =
  (size: Size, { effects: catalog, sources }: Catalog): Edit =>
  (project) => {
    if (size.width === project.width && size.height === project.height) return project;
    let { variants } = project;
    const resized = mapLayers({ ...project, width: size.width, height: size.height }, (layer) => {
      const growthOf = (side: keyof Size) =>
        sources.get(layer.source.type)!.followsCanvas?.(paramsOf(layer.source), side)
          ? (size[side] - project[side]) / 2
          : 0;
      const [across, down] = [growthOf('width'), growthOf('height')];
      if (across === 0 && down === 0) return layer;
      const moves = movesOf(layer.effects, translation(across, down));
      const grown = (side: Animated<number>, by: number) => mapAnimated(side, (cut) => cut && Math.max(0, cut + by));
      const { left, top, right, bottom } = layer.crop;
      variants = carryVariants(variants, moves, catalog);
      return {
        ...layer,
        crop: {
          left: grown(left, across),
          top: grown(top, down),
          right: grown(right, across),
          bottom: grown(bottom, down),
        },
        effects: carryEffects(layer.effects, moves, catalog),
      };
    });
    return { ...resized, variants };
  };
