import { chunk, range } from 'es-toolkit';
import UTIF, { type IFD } from 'utif2';
import { checkPictureSize } from '@/shared/limits';
import type { Bytes } from '../file';
import { EXIF_ORIENTATIONS } from '../orientation';
import type { RgbaPixels } from '../types';
import { gatherRgba, interleavedChannels, type Channel } from './channels';
import { rgbaPicture, UnsupportedPictureError, type Picture } from './picture';

const TAGS = {
  width: 't256',
  height: 't257',
  bits: 't258',
  compression: 't259',
  model: 't262',
  stripOffsets: 't273',
  orientation: 't274',
  channels: 't277',
  stripSizes: 't279',
  planar: 't284',
  predictor: 't317',
  tileOffsets: 't324',
  tileSizes: 't325',
  extraChannels: 't338',
  sampleFormat: 't339',
  profile: 't34675',
} as const;

const MODELS = { grey: 1, rgb: 2, yCbCr: 6 };
const EXTRA = { unnamed: 0, premultipliedAlpha: 1 };
const JPEG = 7;
const FLOAT = 3;
/** None, fax, LZW, JPEG, Deflate and PackBits. */
const COMPRESSIONS = [1, 2, 3, 4, 5, 6, JPEG, 8, 32946, 32773];

const listOf = (page: IFD, tag: keyof typeof TAGS) => page[TAGS[tag]] as number[] | undefined;
const valueOf = (page: IFD, tag: keyof typeof TAGS) => listOf(page, tag)?.[0];

function checkSupported(page: IFD, fileSize: number): void {
  const isWide = valueOf(page, 'bits')! > 16;
  const isSupported =
    COMPRESSIONS.includes(valueOf(page, 'compression') ?? 1) &&
    (valueOf(page, 'model') ?? 0) <= MODELS.yCbCr &&
    (valueOf(page, 'predictor') ?? 1) <= (isWide ? 1 : 2) &&
    (valueOf(page, 'sampleFormat') === FLOAT) === isWide;
  if (!isSupported) throw new UnsupportedPictureError('TIFF', 'RGB with LZW or ZIP compression, in 8 or 16 bits');
  const sizes = listOf(page, 'tileSizes') ?? listOf(page, 'stripSizes') ?? [];
  const offsets = (listOf(page, 'tileOffsets') ?? listOf(page, 'stripOffsets'))!;
  if (offsets.some((offset, index) => offset + (sizes[index] ?? 0) > fileSize)) throw new Error('Cut short.');
}

function samplesOf(file: ArrayBuffer, page: IFD): RgbaPixels['data'] {
  UTIF.decodeImage(file, page);
  const { buffer } = page.data;
  if (valueOf(page, 'bits') !== 32) return valueOf(page, 'bits') === 16 ? new Uint16Array(buffer) : page.data;
  const view = new DataView(buffer);
  return new Float32Array(buffer.byteLength / 4).map((_, index) => view.getFloat32(4 * index, Boolean(page.isLE)));
}

/** A planar file keeps each channel in its own strips, which read as a grey picture. */
function planeOf(page: IFD, channel: number, count: number): IFD {
  const plane: IFD = { ...page, [TAGS.channels]: [1] };
  for (const tag of ['stripOffsets', 'stripSizes', 'tileOffsets', 'tileSizes'] as const) {
    const list = listOf(page, tag);
    if (list) plane[TAGS[tag]] = chunk([...list], list.length / count)[channel]!;
  }
  return plane;
}

function channelsOf(file: ArrayBuffer, page: IFD): Channel[] {
  const count = valueOf(page, 'channels') ?? 1;
  if (valueOf(page, 'planar') !== 2) return interleavedChannels(samplesOf(file, page), count);
  return range(count).map((channel) => ({ samples: samplesOf(file, planeOf(page, channel, count)), step: 1 }));
}

function pixelsOf(file: ArrayBuffer, page: IFD): RgbaPixels {
  const size = { width: valueOf(page, 'width')!, height: valueOf(page, 'height')! };
  checkPictureSize(size.width, size.height);
  checkSupported(page, file.byteLength);
  const model = valueOf(page, 'model');
  const isPlain = (model === MODELS.grey || model === MODELS.rgb) && valueOf(page, 'compression') !== JPEG;
  if (isPlain && valueOf(page, 'bits')! >= 8) {
    const extra = valueOf(page, 'extraChannels');
    const count = (model === MODELS.rgb ? 3 : 1) + (extra === EXTRA.unnamed ? 0 : 1);
    return gatherRgba(channelsOf(file, page).slice(0, count), size, extra === EXTRA.premultipliedAlpha);
  }
  // Palettes, bitmaps, inks and JPEG.
  UTIF.decodeImage(file, page);
  return { kind: 'rgba', ...size, data: UTIF.toRGBA8(page), isPremultiplied: false };
}

/** The first page. */
export function decodeTiff(bytes: Bytes): Picture {
  const file = bytes.slice().buffer;
  const page = UTIF.decode(file)[0]!;
  const profile = listOf(page, 'profile');
  return rgbaPicture(pixelsOf(file, page), {
    profile: profile && Uint8Array.from(profile),
    orientation: EXIF_ORIENTATIONS[valueOf(page, 'orientation') ?? 1],
  });
}
