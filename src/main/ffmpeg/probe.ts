// What FFprobe says of a file, in our words.
import { rethrowInterruption } from '@/shared/errors';
import type { ProbedClip, ProbedPicture, ProbedSound } from '@/shared/ipc/media';
import { checkPictureSize } from '@/shared/limits';
import { rateValue, type Rate } from '@/shared/time';
import { Child, inputArguments } from './child';
import { firstFrameTime } from './pictures';
import { rawFormatFor } from './raw-formats';

interface Stream {
  readonly index: number;
  readonly codec_type?: string;
  readonly codec_name?: string;
  readonly start_time?: string;
  readonly duration?: string;
  readonly disposition?: { readonly attached_pic?: number };
  readonly width: number;
  readonly height: number;
  readonly pix_fmt?: string;
  readonly sample_aspect_ratio?: string;
  readonly color_space?: string;
  readonly color_range?: string;
  readonly color_transfer?: string;
  readonly avg_frame_rate: Rate;
  readonly r_frame_rate: Rate;
  readonly side_data_list?: readonly { readonly displaymatrix?: string }[];
  readonly sample_rate?: string;
  readonly channels?: number;
}

/** Longer than any clip. */
const PAST_THE_END = 1e7;

/** Says nothing of a file that it cannot read. */
const ffprobe = (path: string, args: readonly (string | number)[]): Promise<unknown> =>
  new Child('ffprobe', ['-v', 'error', '-of', 'json', ...args, ...inputArguments(path)])
    .output()
    .then(JSON.parse, (error) => rethrowInterruption(error) ?? {});

/** Where a stream's last packet ends, for containers that do not say. */
async function scanForEnd(path: string, stream: Stream, from?: number): Promise<number> {
  const interval = from === undefined ? [] : ['-read_intervals', `${from}%`];
  const entries = ['-select_streams', stream.index, '-show_entries', 'packet=pts_time,duration_time'];
  const { packets = [] } = (await ffprobe(path, [...entries, ...interval])) as {
    packets?: { pts_time?: string; duration_time?: string }[];
  };
  const endOf = ({ pts_time = '0', duration_time = '0' }) => Number(pts_time) + Number(duration_time);
  if (packets.length === 0 && from !== undefined) return scanForEnd(path, stream);
  return packets.reduce((end, packet) => Math.max(end, endOf(packet)), 0);
}

/** `first` is the timestamp of what is first shown or heard. */
const endOf = async (path: string, stream: Stream, first: number): Promise<number> =>
  Number(stream.duration) > 0 ? first + Number(stream.duration) : scanForEnd(path, stream, PAST_THE_END);

/** The turning part of a matrix that is printed as three numbered rows. */
function matrixOf({ side_data_list = [] }: Stream): ProbedPicture['matrix'] {
  const printed = side_data_list.find(({ displaymatrix }) => displaymatrix)?.displaymatrix;
  const [a = 1, b = 0, , c = 0, d = 1] = printed?.match(/(?<= )-?\d+/g)?.map(Number) ?? [];
  return [a, b, c, d];
}

async function probePicture(path: string, stream: Stream): Promise<ProbedPicture> {
  const { index, width, height, pix_fmt: pixelFormat } = stream;
  checkPictureSize(width, height);
  if (!pixelFormat || !width || !height) throw new Error('FFmpeg has no decoder for the video.');
  const raw = rawFormatFor(pixelFormat);
  const origin = await firstFrameTime(path, index);
  const [average, base] = [rateValue(stream.avg_frame_rate), rateValue(stream.r_frame_rate)];
  const isConstantRate = Math.abs(average - base) < 0.01;
  return {
    index,
    codec: stream.codec_name ?? '',
    width,
    height,
    raw,
    pixelAspect: rateValue((stream.sample_aspect_ratio?.replace(':', '/') ?? 1) as Rate) || 1,
    matrix: matrixOf(stream),
    tags: { matrix: stream.color_space, transfer: stream.color_transfer, fullRange: stream.color_range === 'pc' },
    // Phones drift around their nominal rate, which is the base; a base far above the average counts fields.
    fps: base < average * 1.5 || !average ? base : average,
    isConstantRate,
    origin,
    duration: (await endOf(path, stream, origin)) - origin,
  };
}

async function probeSound(path: string, stream: Stream, pictureOrigin: number | undefined): Promise<ProbedSound> {
  const first = Math.max(0, Number(stream.start_time) || 0);
  const origin = pictureOrigin ?? first;
  return {
    index: stream.index,
    codec: stream.codec_name ?? '',
    sampleRate: Number(stream.sample_rate),
    channels: stream.channels!,
    origin,
    duration: (await endOf(path, stream, first)) - origin,
  };
}

/** A file that FFmpeg does not recognise has no tracks. */
export async function probeClip(path: string): Promise<ProbedClip> {
  const { streams = [] } = (await ffprobe(path, ['-show_streams'])) as { streams?: Stream[] };
  const video = streams.find((stream) => stream.codec_type === 'video' && !stream.disposition?.attached_pic);
  const audio = streams.find((stream) => stream.codec_name && stream.channels && Number(stream.sample_rate));
  const picture = video && (await probePicture(path, video));
  return { picture, sound: audio && (await probeSound(path, audio, picture?.origin)) };
}
