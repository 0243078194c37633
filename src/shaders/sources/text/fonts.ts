import { once } from 'es-toolkit';
import type { Text } from './params';

const GENERIC_FONTS = ['serif', 'sans-serif', 'monospace', 'cursive', 'fantasy', 'system-ui'];
const PROBE = { words: 'Wim 019', size: 100 };

const rulerContext = once(() => new OffscreenCanvas(1, 1).getContext('2d')!);

const withFallback = (font: string, fallback: string) =>
  GENERIC_FONTS.includes(font) ? font : `"${CSS.escape(font)}", ${fallback}`;

export const cssFont = ({ font, size, bold, italic }: Text): string =>
  `${italic ? 'italic' : ''} ${bold ? 'bold' : ''} ${size}px ${withFallback(font, 'sans-serif')}`;

export function measure(words: string, font: string): TextMetrics {
  rulerContext().font = font;
  return rulerContext().measureText(words);
}

/** The heights tell apart a font that has none of the probe's letters. */
function metricsOf(family: string): string {
  const { width, fontBoundingBoxAscent, fontBoundingBoxDescent } = measure(PROBE.words, `${PROBE.size}px ${family}`);
  return [width, fontBoundingBoxAscent, fontBoundingBoxDescent].join();
}

/** Fonts can be listed only after a click. But one that is missing measures just as whatever stands in for it. */
export const isMissing = (font: string): boolean =>
  ['monospace', 'serif'].every((fallback) => metricsOf(withFallback(font, fallback)) === metricsOf(fallback)) &&
  !GENERIC_FONTS.includes(font);
