import { effectCatalog } from '@/shaders/registry';
import type { Point } from '@/shared/geometry';
import type { Id } from '@/shared/project';
import { useParams } from '../../params/property';
import type { Path } from './path';

/** The parameters of the mask effect that are edited in the viewer, in the layer's pixels. */
export interface MaskShape {
  readonly shape: 'rectangle' | 'ellipse' | 'path';
  readonly center: Point;
  readonly size: Point;
  readonly rotation: number;
  readonly path: Path;
}

export const maskRecord = () => effectCatalog.get('mask')!;

export const isDrawn = ({ shape, size, path }: MaskShape): boolean =>
  shape === 'path' ? path.length > 0 : size[0] !== 0 || size[1] !== 0;

export const useMaskShape = (layerId: Id, effectId: Id) =>
  useParams<MaskShape>({ layerId, part: 'params', effectId }, maskRecord().params);
