import { fileExtension } from '@/shared/paths';
import { tagAt } from '@/shared/bytes';
import type { MediaFile } from '../file';

const HEAD_BYTES = 4096;

/* eslint-disable no-control-regex -- these match binary headers */
const SIGNATURES = {
  PNG: /^\x89PNG\r\n\x1a\n/,
  JPEG: /^\xff\xd8\xff/,
  GIF: /^GIF8[79]a/,
  WebP: /^RIFF.{4}WEBP/s,
  BMP: /^BM.{12}[\x0c-\x7c]\0\0\0/s,
  AVIF: /^.{4}ftyp(avi[fs]|m[is]f1(.{4}){1,4}avi[fs])/s,
  HEIC: /^.{4}ftyp(hei[cxms]|mif1)/s,
  TIFF: /^(II[*+]\0|MM\0[*+])/,
  EXR: /^v\/1\x01/,
  PSD: /^8BPS/,
  SVG: /^(\xef\xbb\xbf)?\s*(?=<)(?!<html|<!doctype html).*?<svg[\s>]/is,
};

/** TGA has no signature, only a header whose fields have few valid values. */
const TGA_HEADER = /^.(\0[\x02\x03\x0a\x0b]|\x01[\x01\x02\x09\x0a]).{13}[\x08\x0f\x10\x18\x20][\0-\x3f]/s;
/* eslint-enable no-control-regex */

export type PictureFormat = keyof typeof SIGNATURES | 'TGA';

/** The content decides. The extension only settles what no signature does. */
export function pictureFormatOf(bytes: Uint8Array, path: string): PictureFormat | undefined {
  const head = tagAt(bytes, 0, HEAD_BYTES);
  const signed = Object.entries(SIGNATURES).find(([, signature]) => signature.test(head));
  if (signed) return signed[0] as PictureFormat;
  if (TGA_HEADER.test(head)) return 'TGA';
  const mayHaveLongPreamble = fileExtension(path) === 'svg' && /^\W*[<\0]/.test(head);
  return mayHaveLongPreamble ? 'SVG' : undefined;
}

export const readPictureFormat = async (file: MediaFile): Promise<PictureFormat | undefined> =>
  pictureFormatOf(await file.read(0, HEAD_BYTES), file.path);
