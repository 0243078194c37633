// Pixi's own uploaders premultiply, and pad rows to four bytes. This one sends samples as they are.
import { ExtensionType, type GlTexture, type TextureSource } from 'pixi.js';
import type { Upload } from '@/shaders/core/picture';
import type { Strip } from './strips';

export const UPLOADER_ID = 'keystack';

/** What a texture holds as its resource. Without an upload, the texture is only given room. */
export interface PendingUpload {
  upload?: Upload;
  readonly strips: readonly Strip[];
}

export const uploader = {
  extension: { type: ExtensionType.TextureUploaderWebGL, name: UPLOADER_ID },
  id: UPLOADER_ID,

  upload(source: TextureSource<PendingUpload>, texture: GlTexture, gl: WebGL2RenderingContext): void {
    const { internalFormat, format, type } = texture;
    if (texture.width !== source.pixelWidth || texture.height !== source.pixelHeight) {
      [texture.width, texture.height] = [source.pixelWidth, source.pixelHeight];
      gl.texImage2D(gl.TEXTURE_2D, 0, internalFormat, texture.width, texture.height, 0, format, type, null);
    }
    const { upload, strips } = source.resource;
    if (!upload) return;
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
    gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, gl.NONE);
    gl.pixelStorei(gl.UNPACK_ROW_LENGTH, ArrayBuffer.isView(upload.data) ? upload.width : 0);
    for (const { part, at } of strips) {
      gl.pixelStorei(gl.UNPACK_SKIP_PIXELS, part.x);
      gl.pixelStorei(gl.UNPACK_SKIP_ROWS, part.y);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, ...at, part.width, part.height, format, type, upload.data as Uint8Array);
    }
    for (const setting of [gl.UNPACK_ROW_LENGTH, gl.UNPACK_SKIP_PIXELS, gl.UNPACK_SKIP_ROWS])
      gl.pixelStorei(setting, 0);
  },
};
