import { defineKernel } from '../core/kernel';
import { draw, type Picture } from '../core/picture';
import toDisplayGlsl from './to-display.glsl?raw';
import type { Encoding } from './types';

/** In linear light, column by column. */
const TO_BT709 = {
  bt709: [1, 0, 0, 0, 1, 0, 0, 0, 1],
  p3: [1.2249, -0.0421, -0.0196, -0.2249, 1.0421, -0.0786, 0, 0, 1.0983],
  bt2020: [1.6605, -0.1246, -0.0182, -0.5876, 1.1329, -0.1006, -0.0728, -0.0083, 1.1187],
};

export function toDisplay(source: Picture, encoding: Encoding | undefined): Picture {
  if (!encoding || (encoding.transfer === 'sdr' && encoding.primaries === 'bt709')) return source;
  const { transfer, primaries } = encoding;
  const kernel = defineKernel('straight', toDisplayGlsl, { IS_HDR: transfer !== 'sdr', IS_PQ: transfer === 'pq' });
  return draw(kernel, source.rect, { source, uToBt709: TO_BT709[primaries] }, source.isOpaque);
}
