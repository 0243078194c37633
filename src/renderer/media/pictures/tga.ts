import { decodeTga as decode } from '@lunapaint/tga-codec';
import { checkPictureSize } from '@/shared/limits';
import { viewOf, type Bytes } from '../file';
import { rgbaPicture, type Picture } from './picture';

export async function decodeTga(bytes: Bytes): Promise<Picture> {
  checkPictureSize(viewOf(bytes).getUint16(12, true), viewOf(bytes).getUint16(14, true));
  // Many programs write 32 bits with no word on whether the last eight are alpha.
  const { image } = await decode(bytes, { detectAmbiguousAlphaChannel: true });
  return rgbaPicture({ kind: 'rgba', ...image, isPremultiplied: false });
}
