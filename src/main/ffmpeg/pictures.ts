// Decodes a video stream to raw frames, with each frame's own timestamp.
import { rethrowInterruption } from '@/shared/errors';
import type { DecodedPiece, ProbedPicture } from '@/shared/ipc/media';
import { rawFrameBytes, type Field } from '@/shared/raw-frames';
import { Channel } from './channel';
import { Child, inputArguments } from './child';

const MICROSECONDS = 1e6;
/** Raw frames carry no times, so a filter logs them. */
const LOG_TIMES = 'settb=1/1000000,showinfo=checksum=0';
const LOGGED_TIME = /^\[Parsed_showinfo_\d+ @ \w+\] n: *\d+ pts: *(-?\d+)/;
/** FFmpeg hides damage by repeating or guessing pixels, and only its log tells. */
const LOGGED_DAMAGE =
  /Error while decoding|Decoding error|corrupt decoded frame|Could not find ref|partial file|ended prematurely|EBML number/;
/** FLV, MXF and Ogg log a hole when it is read, which may be long before its time. */
const LOGGED_HOLE = /Packet mismatch|edit unit sync lost|CRC mismatch/;
/** In frames. */
const LONGEST_STEP = 1.9;
const LOGGED_FIELDS: Record<string, Field> = { T: 'top', B: 'bottom' };
const SEEK_GROWTH = 6;

const decodingArguments = (
  path: string,
  index: number,
  seek: readonly (string | number)[] = [],
  isSalvaged = false,
) => [
  ...['-nostdin', '-nostats', '-copyts', '-noautorotate', ...seek, ...inputArguments(path, isSalvaged)],
  ...['-map', `0:${index}`, '-fps_mode', 'passthrough'],
];

function loggedTime(line: string): number | undefined {
  const stamp = LOGGED_TIME.exec(line)?.[1];
  return stamp === undefined ? undefined : Number(stamp) / MICROSECONDS;
}

/** Containers do not agree on its time or its fields, and AVI stores neither, so the first frame is decoded to see. */
export async function firstFrame(path: string, index: number): Promise<{ time: number; firstField?: Field }> {
  let first: string | undefined;
  const args = [...decodingArguments(path, index), '-vf', LOG_TIMES, '-frames:v', 1, '-f', 'null', '-'];
  await new Child('ffmpeg', args, (line) => void (first ??= LOGGED_TIME.test(line) ? line : undefined))
    .output()
    .catch(rethrowInterruption);
  if (first === undefined) throw new Error('the video is damaged: none of its frames can be decoded.');
  return { time: loggedTime(first)!, firstField: LOGGED_FIELDS[/ i:(\w) /.exec(first)?.[1] ?? ''] };
}

/** Frames from `from` seconds on, or from a later key frame where the container seeks poorly. */
async function* framesAfter(path: string, picture: ProbedPicture, from: number, signal: AbortSignal) {
  const { index, width, height, raw, origin, isSalvaged } = picture;
  const stamp = (origin + from).toFixed(6);
  const seek = from > 0 ? ['-noaccurate_seek', '-seek_timestamp', 1, '-ss', stamp] : [];
  const skipping = from > 0 ? [`select='st(0,max(ld(0),key))*gte(t,${stamp})'`] : [];
  const filters = [...skipping, LOG_TIMES, `scale=${width}:${height}`].join();
  const args = [
    ...decodingArguments(path, index, seek, isSalvaged),
    '-vf',
    filters,
    '-pix_fmt',
    raw.name,
    '-f',
    'rawvideo',
    '-',
  ];

  const times = new Channel<number>();
  let latest: number | undefined;
  let hasHole = false;
  const isHoleBefore = (time: number) => hasHole && (time - (latest ?? time)) * picture.fps > LONGEST_STEP;
  signal.throwIfAborted();
  const child = new Child('ffmpeg', args, (line) => {
    const time = loggedTime(line);
    hasHole ||= LOGGED_HOLE.test(line);
    // Frames before the first key frame are expected to fail.
    const isDamaged = latest !== undefined && (time === undefined ? LOGGED_DAMAGE.test(line) : isHoleBefore(time));
    if (isDamaged && !isSalvaged) times.fail(new Error(line));
    if (time !== undefined) times.put((latest = time) - origin);
  });
  child.finished.then(
    () => times.fail(new Error('A frame has no time.')),
    (error) => times.fail(error),
  );
  const stop = () => child.stop();
  signal.addEventListener('abort', stop);
  try {
    for await (const bytes of child.pieces(rawFrameBytes(picture, raw))) yield { time: await times.take(), bytes };
    if (latest !== undefined) await child.finished;
    if (!isSalvaged && isHoleBefore(origin + picture.duration)) throw new Error('Reading stopped at a hole.');
  } finally {
    signal.removeEventListener('abort', stop);
    stop();
  }
}

/** Every frame from the one on display at `time`. It starts earlier and earlier until it has that frame. */
export async function* decodePictures(
  path: string,
  picture: ProbedPicture,
  time: number,
  signal: AbortSignal,
): AsyncGenerator<DecodedPiece, void> {
  for (let margin = 1.5 / (picture.fps || 1); ; margin *= SEEK_GROWTH) {
    const from = time - margin;
    let shown: DecodedPiece | undefined;
    let hasReached = false;
    for await (const frame of framesAfter(path, picture, from, signal)) {
      if (frame.time <= time && !hasReached) shown = frame;
      else if (!shown && !hasReached && from > 0) break;
      else {
        if (shown) yield shown;
        [shown, hasReached] = [undefined, true];
        yield frame;
      }
    }
    if (shown) yield shown;
    if (shown || hasReached || from <= 0) return;
  }
}
