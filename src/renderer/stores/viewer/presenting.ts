import type { Picture } from '@/shaders/core/picture';
import { chain, intersect, isEmpty, mapPoint, mapRect, rectOf, rounded, scaling, translation } from '@/shared/geometry';
import { scaledSize } from '../../engine/plan/compose';
import { useRendering, type Gpu } from './rendering';
import type { Drawn } from '../../player/frames';
import { useViewer } from './viewer';
import { useViewport } from './viewport';

const CHECKER_SIZE = 8;

/**
 * Puts a picture on screen, with `before` to the left of the wipe. The canvas element holds only what is in sight,
 * pixel for pixel as it was drawn, and the page stretches a draft.
 */
export function present(gpu: Gpu, drawn: Drawn, before: Picture | undefined): void {
  const { channel, backdrop, wipe = 0 } = useViewer();
  const { deviceSize, toDevice, canvas, pixelRatio, zoom } = useViewport();
  const frame = mapRect(toDevice, rectOf(canvas));
  const seen = intersect(rounded(frame), rectOf(deviceSize));
  const [left, top, width, height] = [seen.x, seen.y, seen.width, seen.height].map((each) => `${each / pixelRatio}px`);
  Object.assign(useRendering().canvas.style, { left, top, width, height });
  if (isEmpty(seen)) return;

  const size = scaledSize(seen, drawn.scale / Math.min(1, zoom));
  const toElement = chain(translation(-seen.x, -seen.y), scaling(size.width / seen.width, size.height / seen.height));
  gpu.present(drawn.picture, {
    viewport: size,
    frame: rounded(mapRect(toElement, frame)),
    size: drawn.frame,
    channel: drawn.isMatte ? 'alpha' : channel,
    backdrop,
    checkerSize: CHECKER_SIZE * pixelRatio * toElement[0],
    wipe: before && { picture: before, x: mapPoint(toElement, [wipe * deviceSize.width, 0])[0] },
  });
}
