// What a worker can do with a picture file. Each library loads on first use.
import type { PartRef } from '@/shared/project';
import type { Bytes } from '@/shared/bytes';
import { explainingDamage } from '../picture';

export const TASKS = {
  findJpegDamage: (bytes: Bytes) =>
    explainingDamage(async () => (await import('../jpeg/damage')).findJpegDamage(bytes)),
  decodeDeepPng: (bytes: Bytes) => explainingDamage(async () => (await import('../deep-png')).decodeDeepPng(bytes)),
  decodeTiff: (bytes: Bytes) => explainingDamage(async () => (await import('../tiff')).decodeTiff(bytes)),
  decodeTga: (bytes: Bytes) => explainingDamage(async () => (await import('../tga')).decodeTga(bytes)),
  decodeHeic: (bytes: Bytes) => explainingDamage(async () => (await import('../heic')).decodeHeic(bytes)),
  decodeExr: (bytes: Bytes) => explainingDamage(async () => (await import('../exr')).decodeExr(bytes)),
  decodePsd: (bytes: Bytes) => explainingDamage(async () => (await import('../psd')).decodePsd(bytes)),
  decodePsdPart: async (bytes: Bytes, part: number | PartRef) => (await import('../psd')).decodePsdPart(bytes, part),
  readPsdLayers: async (bytes: Bytes) => (await import('../psd-layers')).readPsdLayers(bytes),
};

export type Tasks = typeof TASKS;
