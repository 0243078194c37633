// The libraries that read EXR and TIFF skip zlib's checksum, and so does the inflater.
import { attempt } from 'es-toolkit';
import { unzlibSync } from 'fflate';
import { dataViewOf } from '@/shared/bytes';

const ADLER_MODULUS = 65_521;
/** Few enough that the sums stay within 31 bits. */
const BYTES_BETWEEN_REDUCTIONS = 2048;
/** Deflate can pack no tighter. */
const BEST_RATIO = 1032;

function adler32(bytes: Uint8Array): number {
  let low = 1;
  let high = 0;
  for (let at = 0; at < bytes.length; low %= ADLER_MODULUS, high %= ADLER_MODULUS) {
    for (const end = Math.min(bytes.length, at + BYTES_BETWEEN_REDUCTIONS); at < end; at++) high += low += bytes[at]!;
  }
  return high * 2 ** 16 + low;
}

/** Whether a zlib stream matches its checksum, and unpacks to a length within the bounds. */
export function isWholeZlib(stream: Uint8Array, least: number, most = least): boolean {
  const room = Math.min(most, stream.length * BEST_RATIO) + 1;
  const [, unpacked] = attempt(() => unzlibSync(stream, { out: new Uint8Array(room) }));
  if (!unpacked || unpacked.length < least || unpacked.length > most) return false;
  const [view, checksum] = [dataViewOf(stream), adler32(unpacked)];
  // Some writers count their padding as part of the stream.
  for (let at = stream.length - 4; at >= 0; at--) if (view.getUint32(at) === checksum) return true;
  return false;
}
