import type { Bytes } from '../file';
import { checkDeclaredSize, decodeInBrowser } from './browser';
import type { Picture } from './picture';
import type { PictureFormat } from './signatures';

/** Decodes one still. */
export async function decodePicture(bytes: Bytes, format: PictureFormat): Promise<Picture> {
  checkDeclaredSize(bytes);
  return decodeInBrowser(bytes, format);
}
