// 8-bit 4:2:0 planes with several samples in each texel, since a software driver spends most of its time fetching.
import { defineKernel } from '../core/kernel';
import { draw, fromUpload, type Bindings } from '../core/picture';
import headroomGlsl from './headroom.glsl?raw';
import yuvBlocksGlsl from './yuv-blocks.glsl?raw';
import yuvHalfBlocksGlsl from './yuv-half-blocks.glsl?raw';
import { rectOf } from '@/shared/geometry';
import type { YuvPixels } from './types';

const FULL_SIZE = headroomGlsl + yuvBlocksGlsl;
const HALF_SIZE = headroomGlsl + yuvHalfBlocksGlsl;

type Planes = YuvPixels['planes'];

function packed(id: string, planes: Planes, index: 0 | 1 | 2, channels: 2 | 4) {
  const { width, height, data } = planes[index];
  return fromUpload({ id: `${id} ${index} by ${channels}`, width: width / channels, height, channels, data });
}

export function fullSizeBlocks(id: string, planes: Planes, conversion: Bindings) {
  const lumaQuads = packed(id, planes, 0, 4);
  return draw(defineKernel('straight', FULL_SIZE), rectOf(planes[0]), {
    ...conversion,
    lumaQuads,
    bluePairs: packed(id, planes, 1, 2),
    redPairs: packed(id, planes, 2, 2),
    uLastBlock: lumaQuads.rect.width - 1,
  });
}

export const halfSizeBlocks = (id: string, planes: Planes, conversion: Bindings) =>
  draw(defineKernel('straight', HALF_SIZE), rectOf(planes[1]), {
    ...conversion,
    lumaQuads: packed(id, planes, 0, 4),
    blueQuads: packed(id, planes, 1, 4),
    redQuads: packed(id, planes, 2, 4),
  });
