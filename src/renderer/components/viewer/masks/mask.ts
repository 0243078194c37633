import type { Shape } from '@/shaders/effects/mask/shape';
import { mask } from '@/shaders/effects/mask';
import type { Id } from '@/shared/project';
import { useParams } from '../../params/use-params';

export const useMaskShape = (layerId: Id, effectId: Id) =>
  useParams<Shape>({ layerId, part: 'params', effectId }, mask.params);
