// Every frame on one picture, with frame data in TexturePacker's "JSON hash" form, which game engines read.
import { range } from 'es-toolkit';
import { sheetSize } from '@/shared/export-extent';
import type { Rect, Size } from '@/shared/geometry';
import { fileStem } from '@/shared/paths';
import { rateValue } from '@/shared/time';
import type { ExportRun, Writer } from '../run';
import { encodeStill, readStill, type StillPixels } from './still-codecs';

const CHANNELS = 4;

function layOut(count: number, { width, height }: Size): { cells: Rect[]; size: Size } {
  const size = sheetSize({ width, height }, count);
  const columns = size.width / width;
  const cellAt = (index: number) => ({
    x: (index % columns) * width,
    y: Math.floor(index / columns) * height,
    width,
    height,
  });
  return { cells: range(count).map(cellAt), size };
}

function frameData({ fps, frameDuration }: ExportRun, image: string, cells: Rect[], sheet: Size): string {
  const animation = fileStem(image);
  const frames = cells.map(({ x, y, width: w, height: h }, index) => [
    `${animation}-${index}`,
    {
      frame: { x, y, w, h },
      rotated: false,
      trimmed: false,
      spriteSourceSize: { x: 0, y: 0, w, h },
      sourceSize: { w, h },
      duration: Math.round(frameDuration * 1000),
    },
  ]);
  const size = { w: sheet.width, h: sheet.height };
  const meta = { app: 'Keystack', image, format: 'RGBA8888', size, scale: '1', frameRate: rateValue(fps) };
  const animations = { [animation]: frames.map(([name]) => name) };
  return `${JSON.stringify({ frames: Object.fromEntries(frames), animations, meta }, null, 2)}\n`;
}

function paste(pixels: StillPixels, { x, y, width, height }: Rect, sheet: StillPixels, sheetWidth: number): void {
  const rowLength = width * CHANNELS;
  for (let row = 0; row < height; row++) {
    sheet.set(pixels.subarray(row * rowLength, (row + 1) * rowLength), ((y + row) * sheetWidth + x) * CHANNELS);
  }
}

export const writeSheet: Writer = async (run) => {
  const { moments } = run;
  const { cells, size } = layOut(moments.length, run.size);
  const [image, sidecar] = [await run.open(), await run.open({ sidecar: true })];
  const sheet = new (run.isDeep ? Uint16Array : Uint8Array)(size.width * size.height * CHANNELS);
  await run.eachFrame(moments, {
    read: (picture) => readStill(run, picture),
    write: (pixels, index) => paste(pixels, cells[index]!, sheet, size.width),
  });
  await image.finishWith(await encodeStill(run, sheet, size));
  await sidecar.finishWith(new TextEncoder().encode(frameData(run, image.name, cells, size)));
};
