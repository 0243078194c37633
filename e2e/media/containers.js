// The tags and wrappers that FFmpeg cannot write.
import { crc32, deflateSync } from 'node:zlib';

const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part, 'latin1')));
const u16 = (...values) => Buffer.from(Uint16Array.from(values).buffer).swap16();
const u32 = (...values) => Buffer.from(Uint32Array.from(values).buffer).swap32();
const fixed = (...values) => u32(...values.map((value) => Math.round(value * 65_536)));

/** An ICC profile that is sRGB with its red and green primaries swapped. */
export function swappedProfile() {
  const xyz = (...values) => join('XYZ ', u32(0), fixed(...values));
  const curve = join('para', u32(0), u16(3, 0), fixed(2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045));
  const tags = Object.entries({
    rXYZ: xyz(0.38506, 0.71688, 0.0971),
    gXYZ: xyz(0.43607, 0.2225, 0.01393),
    bXYZ: xyz(0.14308, 0.06062, 0.71417),
    rTRC: curve,
    gTRC: curve,
    bTRC: curve,
  });
  let end = 132 + 12 * tags.length;
  const table = tags.map(([name, body]) => join(name, u32((end += body.length) - body.length, body.length)));
  const header = join(
    u32(end, 0, 0x4000000),
    'mntrRGB XYZ ',
    u32(0, 0, 0),
    'acsp',
    Buffer.alloc(28),
    fixed(0.9642, 1, 0.8249),
  );
  return join(header, Buffer.alloc(48), u32(tags.length), ...table, ...tags.map(([, body]) => body));
}

const exifOf = (orientation) => join('MM\0*', u32(8), u16(1, 0x112, 3), u32(1), u16(orientation, 0), u32(0));

const PNG_HEADER_END = 33;
const pngChunk = (name, body) => join(u32(body.length), name, body, u32(crc32(join(name, body))));
const withPngChunk = (png, chunk) => join(png.subarray(0, PNG_HEADER_END), chunk, png.subarray(PNG_HEADER_END));

export const pngWithProfile = (png, profile) =>
  withPngChunk(png, pngChunk('iCCP', join('test\0\0', deflateSync(profile))));
export const pngWithLinearGamma = (png) => withPngChunk(png, pngChunk('gAMA', u32(100_000)));
export const pngWithOrientation = (png, value) => withPngChunk(png, pngChunk('eXIf', exifOf(value)));
export const pngDeclaring = (png, width, height) =>
  join(
    png.subarray(0, 8),
    pngChunk('IHDR', join(u32(width, height), png.subarray(24, 29))),
    png.subarray(PNG_HEADER_END),
  );

const withJpegSegment = (jpeg, marker, body) =>
  join(jpeg.subarray(0, 2), u16(marker, body.length + 2), body, jpeg.subarray(2));

export const jpegWithProfile = (jpeg, profile) => withJpegSegment(jpeg, 0xffe2, join('ICC_PROFILE\0\x01\x01', profile));
export const jpegWithOrientation = (jpeg, value) => withJpegSegment(jpeg, 0xffe1, join('Exif\0\0', exifOf(value)));

/** A row of flat 8 × 8 blocks, each of four inks from 0 to 255, stored inverted as Photoshop stores them. */
export function cmykJpeg(blocks) {
  const segment = (marker, ...parts) => join(u16(marker, join(...parts).length + 2), ...parts);
  const eachInk = (...fields) => [1, 2, 3, 4].flatMap((id) => [id, ...fields]);
  const bitsOf = (value, length) => (value + 2 ** length).toString(2).slice(1);
  // Each block is its step from the one before, as a size in four bits and then a value, and one bit that ends it.
  const bits = blocks.flatMap((inks, index) =>
    inks.map((ink, channel) => {
      const step = (blocks[index - 1]?.[channel] ?? 127) - ink;
      const size = 32 - Math.clz32(Math.abs(step));
      return `${bitsOf(size, 4)}${bitsOf(step < 0 ? step + 2 ** size - 1 : step, size)}0`;
    }),
  );
  const bytes = bits
    .join('')
    .match(/.{1,8}/g)
    .map((byte) => parseInt(byte.padEnd(8, '1'), 2));
  return join(
    u16(0xffd8),
    segment(0xffee, 'Adobe', u16(100, 0, 0), [0]),
    segment(0xffdb, [0], Buffer.alloc(64, 8)),
    segment(0xffc0, [8], u16(8, 8 * blocks.length), [4], eachInk(0x11, 0)),
    segment(0xffc4, [0, 0, 0, 0, 9], Buffer.alloc(12), [0, 1, 2, 3, 4, 5, 6, 7, 8]),
    segment(0xffc4, [0x10, 1], Buffer.alloc(15), [0]),
    segment(0xffda, [4], eachInk(0), [0, 63, 0]),
    bytes.flatMap((byte) => (byte === 0xff ? [byte, 0] : byte)),
    u16(0xffd9),
  );
}

const box = (name, ...parts) => join(u32(8 + join(...parts).length), name, ...parts);

function findBox(file, name) {
  const start = file.lastIndexOf(name) - 4;
  return file.subarray(start, start + file.readUInt32BE(start));
}

/** Rewraps an MP4 that holds one HEVC frame. */
export function heicOf(mp4, { width, height }, profile) {
  const frame = findBox(mp4, 'mdat');
  const properties = [findBox(mp4, 'hvcC'), box('ispe', u32(0, width, height)), box('colr', 'prof', profile)];
  const head = (offset) =>
    join(
      box('ftyp', 'heic', u32(0), 'mif1heic'),
      box(
        'meta',
        u32(0),
        box('hdlr', u32(0, 0), 'pict', u32(0, 0, 0), '\0'),
        box('pitm', u32(0), u16(1)),
        box('iloc', u32(0), u16(0x4400, 1, 1, 0, 1), u32(offset, frame.length - 8)),
        box('iinf', u32(0), u16(1), box('infe', u32(0x2000000), u16(1, 0), 'hvc1\0')),
        box('iprp', box('ipco', ...properties), box('ipma', u32(0, 1), u16(1), [3, 0x81, 2, 3])),
      ),
    );
  return join(head(head(0).length + 8), frame);
}

/** Sets the turning part of the first track's matrix, which takes (x, y) to (ax + cy, bx + dy). */
export function mp4WithMatrix(mp4, [a, b, c, d]) {
  const turned = Buffer.from(mp4);
  fixed(a, b, 0, c, d).copy(findBox(turned, 'tkhd'), 48);
  return turned;
}

/** Replaces the edit list of an MP4 that has one track, and its index last. Each edit is [milliseconds, first tick]. */
export function mp4WithEdits(bytes, edits) {
  const start = bytes.lastIndexOf('elst') - 4;
  const words = [
    16 + 12 * edits.length,
    bytes.readUInt32BE(start + 4),
    0,
    edits.length,
    ...edits.flatMap((edit) => [...edit, 0x10000]),
  ];
  const list = Buffer.from(Uint32Array.from(words).buffer).swap32();
  const edited = Buffer.concat([bytes.subarray(0, start), list, bytes.subarray(start + bytes.readUInt32BE(start))]);
  for (const at of ['moov', 'trak', 'edts'].map((type) => bytes.lastIndexOf(type) - 4)) {
    edited.writeUInt32BE(bytes.readUInt32BE(at) + edited.length - bytes.length, at);
  }
  return edited;
}
