// libheif joins the tiles, and applies the crop and the turn that the file states.
import createLibheif, { type HeifImage, type Libheif } from 'libheif-js/libheif-wasm/libheif-bundle.mjs';
import { checkPictureSize } from '@/shared/limits';
import { dataViewOf, type Bytes } from '@/shared/bytes';
import type { RgbaPixels } from '../types';
import { SPACES_BY_PRIMARIES } from './color-space';
import { finishPicture, type DecodedPicture } from './picture';

/** The size of a `heif_error`, which the C functions write through their first argument. */
const ERROR_BYTES = 12;

/** Calls a C function that fills a buffer, and copies the buffer out. */
function readOut(heif: Libheif, size: number, fill: (error: number, out: number) => void): Uint8Array | undefined {
  const error = heif._malloc(ERROR_BYTES + size);
  fill(error, error + ERROR_BYTES);
  const bytes = heif.HEAPU8.slice(error, error + ERROR_BYTES + size);
  return dataViewOf(bytes).getInt32(0, true) === 0 ? bytes.subarray(ERROR_BYTES) : undefined;
}

function colorTagsOf(heif: Libheif, image: HeifImage) {
  const handle = image.handle.$$.ptr;
  const size = heif._heif_image_handle_get_raw_color_profile_size(handle);
  const profile = readOut(heif, size, (error, out) =>
    heif._heif_image_handle_get_raw_color_profile(error, handle, out),
  );
  const nclx = readOut(heif, 4, (error, out) => heif._heif_image_handle_get_nclx_color_profile(error, handle, out));
  const primaries = nclx && dataViewOf(heif.HEAPU8).getInt32(dataViewOf(nclx).getUint32(0, true) + 4, true);
  return { profile, space: SPACES_BY_PRIMARIES[primaries ?? 0] };
}

async function pixelsOf(heif: Libheif, image: HeifImage): Promise<RgbaPixels> {
  const isDeep = heif._heif_image_handle_get_luma_bits_per_pixel(image.handle.$$.ptr) > 8;
  const chroma = isDeep ? heif.heif_chroma_interleaved_RRGGBBAA_LE : heif.heif_chroma_interleaved_RGBA;
  const { channels } = await heif.heif_js_decode_image2(image.handle, heif.heif_colorspace_RGB, chroma);
  const { data: rows, stride, width, height, bits_per_pixel: bits } = channels![0];
  const rowBytes = width * (isDeep ? 8 : 4);
  const bytes = new Uint8Array(rowBytes * height);
  for (let y = 0; y < height; y++) bytes.set(rows.subarray(y * stride, y * stride + rowBytes), y * rowBytes);
  const stretch = 65_535 / (2 ** bits - 1);
  const data = isDeep ? new Uint16Array(bytes.buffer).map((sample) => sample * stretch + 0.5) : bytes;
  return { kind: 'rgba', data, width, height };
}

export async function decodeHeic(bytes: Bytes): Promise<DecodedPicture> {
  // WebAssembly memory never shrinks, so each picture has its own instance, which is freed whole.
  const heif = createLibheif();
  const image = new heif.HeifDecoder().decode(bytes).find((candidate) => candidate.is_primary())!;
  checkPictureSize(image.get_width(), image.get_height());
  return finishPicture(await pixelsOf(heif, image), {
    ...colorTagsOf(heif, image),
    isPremultiplied: image.is_premultiplied_alpha(),
  });
}
