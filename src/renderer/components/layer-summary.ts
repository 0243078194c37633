import { isTrack } from '@/shared/animation';
import { BLEND_MODES } from '@/shared/layer-params';
import type { Layer } from '@/shared/project';

/** Such as `Multiply · 50%`. */
export const describeBlending = ({ blend, opacity }: Layer): string =>
  `${BLEND_MODES[blend]} · ${isTrack(opacity) ? 'keyed' : `${Math.round(opacity * 100)}%`}`;
