import { checkPictureSize, LimitError } from '@/shared/limits';
import type { Bytes } from '../bytes';
import { decodeInBrowser } from './browser';
import { DAMAGED_PICTURE, UnsupportedPictureError, type DecodedPicture } from './picture';
import { readPngFacts } from './png-chunks';
import type { PictureFormat } from './signatures';
import { decodeSmallPng, isSmallPlainPng } from './small-png';

/** Chromium decodes the rest. Each library loads on first use, so that the app starts without them. */
const DECODERS: Partial<Record<PictureFormat, (bytes: Bytes) => Promise<DecodedPicture>>> = {
  PNG: decodePng,
  TIFF: async (bytes) => (await import('./tiff')).decodeTiff(bytes),
  TGA: async (bytes) => (await import('./tga')).decodeTga(bytes),
  HEIC: async (bytes) => (await import('./heic')).decodeHeic(bytes),
  EXR: async (bytes) => (await import('./exr')).decodeExr(bytes),
  PSD: async (bytes) => (await import('./psd')).decodePsd(bytes),
};

async function decodePng(bytes: Bytes): Promise<DecodedPicture> {
  const facts = readPngFacts(bytes);
  checkPictureSize(facts.width, facts.height);
  if (facts.depth === 16) return (await import('./deep-png')).decodeDeepPng(bytes);
  return isSmallPlainPng(facts) ? decodeSmallPng(bytes, facts) : decodeInBrowser(bytes, 'PNG');
}

/** Decodes one still. */
export function decodePicture(bytes: Bytes, format: PictureFormat): Promise<DecodedPicture> {
  return (DECODERS[format] ?? decodeInBrowser)(bytes, format).catch((cause) => {
    const isExplained = cause instanceof LimitError || cause instanceof UnsupportedPictureError;
    throw isExplained ? cause : new Error(DAMAGED_PICTURE, { cause });
  });
}
