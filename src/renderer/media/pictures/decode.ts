import { checkPictureSize } from '@/shared/limits';
import type { Bytes } from '@/shared/bytes';
import { decodeInBrowser } from './browser';
import { decodeJpeg } from './jpeg';
import { explainingDamage, type DecodedPicture } from './picture';
import { readPngFacts } from './png-chunks';
import type { PictureFormat } from './signatures';
import { decodeSmallPng, isSmallPlainPng } from './small-png';
import { inWorker } from './worker';

/** Chromium decodes the rest, on threads of its own. */
const DECODERS: Partial<Record<PictureFormat, (bytes: Bytes) => Promise<DecodedPicture>>> = {
  PNG: decodePng,
  JPEG: decodeJpeg,
  TIFF: (bytes) => inWorker('decodeTiff', bytes),
  TGA: (bytes) => inWorker('decodeTga', bytes),
  HEIC: (bytes) => inWorker('decodeHeic', bytes),
  EXR: (bytes) => inWorker('decodeExr', bytes),
  PSD: (bytes) => inWorker('decodePsd', bytes),
};

async function decodePng(bytes: Bytes): Promise<DecodedPicture> {
  const facts = readPngFacts(bytes);
  checkPictureSize(facts.width, facts.height);
  if (facts.depth === 16) return inWorker('decodeDeepPng', bytes);
  return isSmallPlainPng(facts) ? explainingDamage(() => decodeSmallPng(bytes, facts)) : decodeInBrowser(bytes, 'PNG');
}

/** Decodes one still. */
export const decodePicture = (bytes: Bytes, format: PictureFormat): Promise<DecodedPicture> =>
  (DECODERS[format] ?? decodeInBrowser)(bytes, format);
