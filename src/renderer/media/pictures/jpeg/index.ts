import { joinBytes, type Bytes } from '@/shared/bytes';
import { decodeInBrowser } from '../browser';
import type { DecodedPicture } from '../picture';
import { inWorker } from '../worker';

/** With this, Chromium decodes what there is of a file that is cut short. */
const END_MARKER = Uint8Array.of(0xff, 0xd9);

/** Chromium decodes while a worker checks. */
export async function decodeJpeg(bytes: Bytes): Promise<DecodedPicture> {
  const hasEnd = END_MARKER.every((byte, index) => bytes.at(index - END_MARKER.length) === byte);
  const [picture, damage] = await Promise.all([
    decodeInBrowser(hasEnd ? bytes : joinBytes([bytes, END_MARKER]), 'JPEG'),
    inWorker('findJpegDamage', bytes),
  ]);
  return { ...picture, damage };
}
