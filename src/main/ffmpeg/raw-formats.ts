import type { RawFormat } from '@/shared/raw-frames';

/** The format to ask FFmpeg for, given its name for the stored one. Planar YUV passes through untouched. */
export function rawFormatFor(stored: string): RawFormat {
  const [, kind, chroma, depth = '8'] = /^yuv([aj]?)(420|422|444)p(?:(\d+)le)?$/.exec(stored) ?? [];
  if (chroma) return { name: stored, chroma: chroma as RawFormat['chroma'], bitDepth: +depth, hasAlpha: kind === 'a' };
  const isDeep = /[lb]e$/.test(stored) && !/^(rgb|bgr)[45]\d\d/.test(stored);
  const bitDepth = isDeep ? 16 : 8;
  if (/rgb|bgr|gbr|pal|gray|mono|^ya/.test(stored)) {
    return { name: isDeep ? 'rgba64le' : 'rgba', bitDepth, hasAlpha: /a(?!y)/.test(stored) };
  }
  const name = stored.startsWith('yuvj') ? 'yuvj444p' : isDeep ? 'yuv444p16le' : 'yuv444p';
  return { name, chroma: '444', bitDepth, hasAlpha: false };
}
