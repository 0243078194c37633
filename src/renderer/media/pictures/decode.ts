import { LimitError } from '@/shared/limits';
import type { Bytes } from '../file';
import { checkDeclaredSize, decodeInBrowser } from './browser';
import { DAMAGED_PICTURE, UnsupportedPictureError, type Picture } from './picture';
import { readPngFacts } from './png-chunks';
import type { PictureFormat } from './signatures';

/** Each loads on first use, so that the app starts without them. */
const LIBRARY_DECODERS: Partial<Record<PictureFormat, (bytes: Bytes) => Promise<Picture>>> = {
  PNG: async (bytes) => (await import('./deep-png')).decodeDeepPng(bytes),
  TIFF: async (bytes) => (await import('./tiff')).decodeTiff(bytes),
  TGA: async (bytes) => (await import('./tga')).decodeTga(bytes),
  HEIC: async (bytes) => (await import('./heic')).decodeHeic(bytes),
  EXR: async (bytes) => (await import('./exr')).decodeExr(bytes),
  PSD: async (bytes) => (await import('./psd')).decodePsd(bytes),
};

/** Decodes one still. */
export async function decodePicture(bytes: Bytes, format: PictureFormat): Promise<Picture> {
  const decodeWithLibrary = format === 'PNG' && readPngFacts(bytes).depth < 16 ? undefined : LIBRARY_DECODERS[format];
  if (format === 'PNG' || !decodeWithLibrary) checkDeclaredSize(bytes);
  if (!decodeWithLibrary) return decodeInBrowser(bytes, format);
  return decodeWithLibrary(bytes).catch((cause) => {
    const isExplained = cause instanceof LimitError || cause instanceof UnsupportedPictureError;
    throw isExplained ? cause : new Error(DAMAGED_PICTURE, { cause });
  });
}
