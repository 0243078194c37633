import { chunk, range } from 'es-toolkit';
import UTIF, { type IFD } from 'utif2';
import type { Size } from '@/shared/geometry';
import { checkPictureSize } from '@/shared/limits';
import { dataViewOf, type Bytes } from '@/shared/bytes';
import { EXIF_ORIENTATIONS } from '../../orientation';
import { fullScaleOf, gatherRgba, interleavedChannels, type Channel } from '../../samples';
import type { RgbaPixels } from '../../types';
import { clearRects, describeLoss } from '../damage';
import { finishPicture, UnsupportedPictureError, type DecodedPicture } from '../picture';
import { COMPRESSIONS, listOf, readFirstPage, sizeOf, TAGS, valueOf } from './page';
import { withoutDamagedStrips } from './strips';

const MODELS = { grey: 1, rgb: 2, cmyk: 5, yCbCr: 6 };
const EXTRA = { unnamed: 0, premultipliedAlpha: 1 };
const BIG_TIFF = 43;
const FLOAT = 3;
const FLOAT_PREDICTOR = 3;

const unsupported = () => new UnsupportedPictureError('TIFF', 'a classic RGB TIFF with LZW or ZIP compression');
const isFloat = (page: IFD) => valueOf(page, 'sampleFormat') === FLOAT;

function checkSupported(page: IFD): void {
  const [bits, model, predictor] = [
    valueOf(page, 'bits') ?? 1,
    valueOf(page, 'model') ?? 0,
    valueOf(page, 'predictor') ?? 1,
  ];
  const compression = valueOf(page, 'compression') ?? 1;
  const hasKnownSamples = isFloat(page)
    ? bits <= 32 && (predictor === 1 || (predictor === FLOAT_PREDICTOR && !listOf(page, 'tileOffsets')))
    : bits <= 16 && predictor < FLOAT_PREDICTOR;
  const hasKnownModel =
    model === MODELS.yCbCr
      ? compression === COMPRESSIONS.jpeg || compression === COMPRESSIONS.oldJpeg
      : model < MODELS.cmyk || (model === MODELS.cmyk && bits >= 8);
  const isSupported = Object.values(COMPRESSIONS).includes(compression) && hasKnownSamples && hasKnownModel;
  if (!isSupported) throw unsupported();
}

/** Each row holds its samples' top bytes, then their next bytes, and so on, as differences. Gives big-endian samples. */
function undoFloatPredictor(page: IFD, sampleBytes: number): Uint8Array {
  const channels = valueOf(page, 'channels') ?? 1;
  const count = valueOf(page, 'width')! * channels;
  const samples = new Uint8Array(page.data.length);
  for (let start = 0; start < samples.length; start += count * sampleBytes) {
    const row = page.data.subarray(start, start + count * sampleBytes);
    for (let at = 0; at < row.length; at++) {
      row[at]! += row[at - channels] ?? 0;
      samples[start + (at % count) * sampleBytes + Math.floor(at / count)] = row[at]!;
    }
  }
  return samples;
}

function floatsOf(file: ArrayBuffer, page: IFD): Float32Array {
  // The library swaps the bytes of big-endian 16-bit samples, unless it takes them for a camera's raw data.
  const raw: IFD = { ...page, [TAGS.dngPattern]: [] };
  UTIF.decodeImage(file, raw);
  const sampleBytes = valueOf(page, 'bits')! / 8;
  const isPredicted = valueOf(page, 'predictor') === FLOAT_PREDICTOR;
  const view = dataViewOf(isPredicted ? undoFloatPredictor(raw, sampleBytes) : raw.data);
  const read = (sampleBytes === 2 ? view.getFloat16 : view.getFloat32).bind(view);
  const isLittleEndian = Boolean(raw.isLE) && !isPredicted;
  return new Float32Array(view.byteLength / sampleBytes).map((_, index) => read(index * sampleBytes, isLittleEndian));
}

function samplesOf(file: ArrayBuffer, page: IFD): RgbaPixels['data'] {
  if (isFloat(page)) return floatsOf(file, page);
  UTIF.decodeImage(file, page);
  return valueOf(page, 'bits') === 16 ? new Uint16Array(page.data.buffer) : page.data;
}

/** By plain subtraction, with no printing profile. */
function fromInks(channels: Channel[], size: Size): RgbaPixels {
  const pixels = gatherRgba(channels.toSpliced(3, 1), size);
  const [{ data }, black] = [pixels, channels[3]!];
  const full = fullScaleOf(data);
  for (let at = 0; at < data.length; at++) {
    if (at % 4 < 3) data[at] = Math.round((full - data[at]!) * (1 - black.samples[(at >> 2) * black.step]! / full));
  }
  return pixels;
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
  const size = sizeOf(page);
  const model = valueOf(page, 'model');
  const isPlain = valueOf(page, 'bits')! >= 8 && valueOf(page, 'compression') !== COMPRESSIONS.jpeg;
  if (model === MODELS.cmyk) return fromInks(channelsOf(file, page), size);
  if (isPlain && (model === MODELS.grey || model === MODELS.rgb)) {
    const extra = valueOf(page, 'extraChannels');
    const count = (model === MODELS.rgb ? 3 : 1) + (extra === EXTRA.unnamed ? 0 : 1);
    return gatherRgba(channelsOf(file, page).slice(0, count), size);
  }
  // Palettes, bitmaps and JPEG.
  UTIF.decodeImage(file, page);
  return { kind: 'rgba', ...size, data: UTIF.toRGBA8(page) };
}

/** The first page. Strips that are missing or damaged stay clear. */
export function decodeTiff(bytes: Bytes): DecodedPicture {
  if (bytes.subarray(2, 4).includes(BIG_TIFF)) throw unsupported();
  const stated = readFirstPage(bytes);
  const { width, height } = sizeOf(stated);
  checkPictureSize(width, height);
  checkSupported(stated);
  const { page, lost } = withoutDamagedStrips(bytes, stated);
  const pixels = pixelsOf(bytes.slice().buffer, page);
  clearRects(pixels, lost);
  const profile = listOf(page, 'profile');
  const picture = finishPicture(pixels, {
    profile: profile && Uint8Array.from(profile),
    isPremultiplied: valueOf(page, 'extraChannels') === EXTRA.premultipliedAlpha,
    orientation: EXIF_ORIENTATIONS[valueOf(page, 'orientation') ?? 1],
  });
  return { ...picture, damage: describeLoss(lost) };
}
