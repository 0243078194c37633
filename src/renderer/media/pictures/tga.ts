import { decodeTga as decode } from '@lunapaint/tga-codec';
import { checkPictureSize } from '@/shared/limits';
import { tagAt, dataViewOf, type Bytes } from '@/shared/bytes';
import { finishPicture, type DecodedPicture } from './picture';

const FOOTER = { size: 26, ending: '-XFILE.\0' };

/** The footer often denies an alpha that is there, and paint programs do not heed it. */
const withoutFooter = (bytes: Bytes) =>
  tagAt(bytes, bytes.length - FOOTER.ending.length, FOOTER.ending.length) === FOOTER.ending
    ? bytes.subarray(0, -FOOTER.size)
    : bytes;

export async function decodeTga(bytes: Bytes): Promise<DecodedPicture> {
  checkPictureSize(dataViewOf(bytes).getUint16(12, true), dataViewOf(bytes).getUint16(14, true));
  // Many programs write 32 bits with no word on whether the last eight are alpha.
  const { image } = await decode(withoutFooter(bytes), { detectAmbiguousAlphaChannel: true });
  return finishPicture({ kind: 'rgba', ...image });
}
