import parseExr from 'parse-exr';
import { checkPictureSize } from '@/shared/limits';
import { dataViewOf, type Bytes } from '../bytes';
import { gatherRgba, interleavedChannels } from '../samples';
import { finishPicture, UnsupportedPictureError, type DecodedPicture } from './picture';

const FLOAT_OUTPUT = 1015;

interface Window {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Finds a window among the header's attributes, each a name, a type, a length and a value. */
function readWindow(bytes: Bytes, wanted: string): Window {
  const view = dataViewOf(bytes);
  for (let at = 8; bytes[at];) {
    const nameEnd = bytes.indexOf(0, at);
    const value = bytes.indexOf(0, nameEnd + 1) + 5;
    if (nameEnd < 0 || value <= at + 5) break;
    if (new TextDecoder().decode(bytes.subarray(at, nameEnd)) === wanted) {
      const edge = (index: number) => view.getInt32(value + 4 * index, true);
      const window = { left: edge(0), top: edge(1), width: edge(2) - edge(0) + 1, height: edge(3) - edge(1) + 1 };
      checkPictureSize(window.width, window.height);
      return window;
    }
    at = value + view.getUint32(value - 4, true);
  }
  throw new Error(`The header has no ${wanted}.`);
}

function parse(bytes: Bytes): Float32Array {
  try {
    return parseExr(bytes.slice().buffer, FLOAT_OUTPUT).data as Float32Array;
  } catch (error) {
    if (!/unsupported/i.test(String(error))) throw error;
    throw new UnsupportedPictureError('EXR', 'a single RGBA layer with ZIP or PIZ compression');
  }
}

/** Renderers store only the part that holds something, or more than the frame. The frame is what shows. */
export function decodeExr(bytes: Bytes): DecodedPicture {
  const [stored, frame] = [readWindow(bytes, 'dataWindow'), readWindow(bytes, 'displayWindow')];
  const samples = parse(bytes);
  const rows = gatherRgba(interleavedChannels(samples, samples.length / (stored.width * stored.height)), stored).data;
  const data = new Float32Array(frame.width * frame.height * 4);
  const left = Math.max(stored.left, frame.left);
  const width = Math.min(stored.left + stored.width, frame.left + frame.width) - left;
  for (let y = 0; y < frame.height && width > 0; y++) {
    // The library gives the bottom row first.
    const row = stored.top + stored.height - 1 - (frame.top + y);
    if (row < 0 || row >= stored.height) continue;
    const from = (row * stored.width + left - stored.left) * 4;
    data.set(rows.subarray(from, from + width * 4), (y * frame.width + left - frame.left) * 4);
  }
  return finishPicture({ kind: 'rgba', data, width: frame.width, height: frame.height }, { isPremultiplied: true });
}
