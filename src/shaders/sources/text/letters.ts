import QuickLru from 'quick-lru';
import type { Point, Size } from '@/shared/geometry';
import { checkPictureSize } from '@/shared/limits';
import type { Frame } from '../../frames/types';
import { cssFont, measure } from './fonts';
import type { Text } from './params';

/** Room for accents, swashes and slanted letters, as a share of the text's size. */
const OVERHANG = 0.25;
const ALIGN_AT = { left: 0, center: 0.5, right: 1 };

const drawnFrames = new QuickLru<string, Frame>({ maxSize: 64 });

/** Within Unicode's first-strong isolate, each line takes its direction from its own first letter. */
const linesOf = ({ text }: Text) => text.split(/\r\n?|\n/).map((line) => `\u2068${line}\u2069`);
const marginOf = ({ size, outlineWidth }: Text) => Math.ceil(size * OVERHANG + outlineWidth);

/** Even, so that centred text lies on the pixel grid of the usual canvases. */
export function measureText(text: Text): Size {
  const lines = linesOf(text);
  const widest = lines.reduce((most, line) => Math.max(most, measure(line, cssFont(text)).width), 0);
  const around = (length: number) => 2 * (Math.ceil(length / 2) + marginOf(text));
  return { width: around(widest), height: around(text.size * (1 + (lines.length - 1) * text.lineHeight)) };
}

/** The point that text grows away from, measured from its centre: the start of its first line, unless it is centred. */
export function textOrigin(text: Text): Point {
  if (text.align === 'center') return [0, 0];
  const [{ width, height }, margin] = [measureText(text), marginOf(text)];
  return [(ALIGN_AT[text.align] - 0.5) * (width - 2 * margin), margin - height / 2];
}

function paint(text: Text, size: Size, density: number): OffscreenCanvas {
  const [width, height] = [Math.ceil(size.width * density), Math.ceil(size.height * density)];
  checkPictureSize(width, height);
  const canvas = new OffscreenCanvas(width, height);
  // Drawn by the CPU, so the letters are the same on any GPU and survive its reset.
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.scale(width / size.width, height / size.height);
  context.font = cssFont(text);
  context.textAlign = text.align;
  context.textBaseline = 'middle';
  context.lineJoin = 'round';
  context.lineWidth = 2 * text.outlineWidth;
  context.strokeStyle = text.outlineColor;
  context.fillStyle = text.color;

  const margin = marginOf(text);
  const x = margin + (size.width - 2 * margin) * ALIGN_AT[text.align];
  const lines = linesOf(text).map(
    (line, index) => [line, x, margin + text.size * (0.5 + index * text.lineHeight)] as const,
  );
  if (text.outlineWidth > 0) for (const line of lines) context.strokeText(...line);
  for (const line of lines) context.fillText(...line);
  return canvas;
}

export function textFrame(text: Text, size: Size, density: number): Frame {
  const id = `text ${density} ${JSON.stringify(text)}`;
  if (!drawnFrames.has(id)) {
    const image = paint(text, size, density);
    drawnFrames.set(id, {
      id,
      hasAlpha: true,
      pixels: { kind: 'image', image, width: image.width, height: image.height },
    });
  }
  return drawnFrames.get(id)!;
}
