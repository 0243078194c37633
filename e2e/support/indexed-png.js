// FFmpeg's `pal8` is a byte for each pixel, and then 256 colours as BGRA.
import { chunk } from 'es-toolkit';
import { ffmpeg, streamsOf } from './ffmpeg.js';

const PALETTE_BYTES = 1024;
const swapRedAndBlue = ([first, green, third, alpha]) => [third, green, first, alpha];

export function writeIndexed(path, { width, height }, indices, palette) {
  const colors = Buffer.concat([Buffer.from(palette.flatMap(swapRedAndBlue))], PALETTE_BYTES);
  const input = `-f rawvideo -pix_fmt pal8 -s ${width}x${height} -i -`;
  ffmpeg([...input.split(' '), path], Buffer.concat([Buffer.from(indices), colors]));
  return path;
}

export function readIndexed(path) {
  if (streamsOf(path)[0].pix_fmt !== 'pal8') throw new Error(`${path} is not indexed.`);
  const bytes = [...ffmpeg(['-i', path, '-f', 'rawvideo', '-'])];
  return {
    indices: bytes.slice(0, -PALETTE_BYTES),
    palette: chunk(bytes.slice(-PALETTE_BYTES), 4).map(swapRedAndBlue),
  };
}
