// Chromium rounds a 16-bit PNG to 8 bits.
import { decode } from 'fast-png';
import type { Bytes } from '@/shared/bytes';
import { gatherRgba, interleavedChannels } from '../samples';
import { finishPicture, type DecodedPicture } from './picture';

export function decodeDeepPng(bytes: Bytes): DecodedPicture {
  const png = decode(bytes, { checkCrc: true });
  const pixels = gatherRgba(interleavedChannels(png.data as Uint16Array, png.channels), png);
  const { data } = pixels;
  const [red, green = red, blue = red] = png.transparency ?? [];
  for (let at = 0; red !== undefined && at < data.length; at += 4) {
    if (data[at] === red && data[at + 1] === green && data[at + 2] === blue) data[at + 3] = 0;
  }
  return finishPicture(pixels, { profile: png.iccEmbeddedProfile?.profile });
}
