// What FFprobe says of a file, in our words.
import { rethrowInterruption } from '@/shared/errors';
import type { ProbedClip, ProbedPicture, ProbedSound } from '@/shared/ipc/media';
import type { Speaker } from '@/shared/survey';
import { checkPictureSize } from '@/shared/limits';
import { rateValue, type Rate } from '@/shared/time';
import { Child, inputArguments } from './child';
import { firstFrame } from './pictures';
import { rawFormatFor } from './raw-formats';

interface Stream {
  readonly index: number;
  readonly codec_type?: string;
  readonly codec_name?: string;
  readonly start_time?: string;
  readonly duration?: string;
  readonly disposition?: Readonly<Record<string, number>>;
  readonly tags?: { readonly title?: string; readonly language?: string };
  readonly width: number;
  readonly height: number;
  readonly pix_fmt?: string;
  readonly sample_aspect_ratio?: string;
  readonly color_space?: string;
  readonly color_range?: string;
  readonly color_transfer?: string;
  readonly color_primaries?: string;
  readonly avg_frame_rate: Rate;
  readonly r_frame_rate: Rate;
  readonly side_data_list?: readonly { readonly displaymatrix?: string }[];
  readonly sample_rate?: string;
  readonly channels?: number;
  readonly channel_layout?: string;
}

interface Report {
  readonly streams?: readonly Stream[];
  readonly programs?: readonly { readonly streams: readonly Stream[] }[];
  readonly format?: { readonly format_name?: string };
}

interface ProbedFile {
  readonly path: string;
  readonly isSalvaged: boolean;
}

const SPEAKERS: Record<string, Speaker> = {
  FL: 'L',
  DL: 'L',
  FR: 'R',
  DR: 'R',
  LFE: 'e',
  BL: 'l',
  SL: 'l',
  BR: 'r',
  SR: 'r',
  BC: 'c',
};
const EXTRA_DISPOSITIONS = ['comment', 'hearing_impaired', 'visual_impaired', 'descriptions'];

/** Longer than any clip. */
const PAST_THE_END = 1e7;

/** Says nothing of a file that it cannot read. */
const ffprobe = ({ path, isSalvaged }: ProbedFile, args: readonly (string | number)[]): Promise<unknown> =>
  new Child('ffprobe', ['-v', 'error', '-of', 'json', ...args, ...inputArguments(path, isSalvaged)])
    .output()
    .then(JSON.parse, (error) => rethrowInterruption(error) ?? {});

/** Where a stream's last packet ends, for containers that do not say. */
async function scanForEnd(file: ProbedFile, stream: Stream, from?: number): Promise<number> {
  const interval = from === undefined ? [] : ['-read_intervals', `${from}%`];
  const entries = ['-select_streams', stream.index, '-show_entries', 'packet=pts_time,dts_time,duration_time'];
  const { packets = [] } = (await ffprobe(file, [...entries, ...interval])) as {
    packets?: { pts_time?: string; dts_time?: string; duration_time?: string }[];
  };
  const endOf = ({ pts_time, dts_time, duration_time }: (typeof packets)[number]) =>
    Number(pts_time ?? dts_time ?? 0) + Number(duration_time ?? 0);
  if (packets.length === 0 && from !== undefined) return scanForEnd(file, stream);
  return packets.reduce((end, packet) => Math.max(end, endOf(packet)), 0);
}

/** `first` is the timestamp of what is first shown or heard. */
async function endOf(file: ProbedFile, stream: Stream, first: number): Promise<number> {
  // A scan from the start may stop at a hole, and one from the end needs an index.
  if (file.isSalvaged) return Math.max(await scanForEnd(file, stream), await scanForEnd(file, stream, PAST_THE_END));
  return Number(stream.duration) > 0 ? first + Number(stream.duration) : scanForEnd(file, stream, PAST_THE_END);
}

/** The turning part of a matrix that is printed as three numbered rows. */
function matrixOf({ side_data_list = [] }: Stream): ProbedPicture['matrix'] {
  const printed = side_data_list.find(({ displaymatrix }) => displaymatrix)?.displaymatrix;
  const [a = 1, b = 0, , c = 0, d = 1] = printed?.match(/(?<= )-?\d+/g)?.map(Number) ?? [];
  return [a, b, c, d];
}

async function probePicture(file: ProbedFile, stream: Stream): Promise<ProbedPicture> {
  const { index, width, height, pix_fmt: pixelFormat } = stream;
  checkPictureSize(width, height);
  if (!pixelFormat || !width || !height) throw new Error('FFmpeg has no decoder for the video.');
  const raw = rawFormatFor(pixelFormat);
  const { time: origin, firstField } = await firstFrame(file.path, index);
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
    tags: {
      matrix: stream.color_space,
      transfer: stream.color_transfer,
      primaries: stream.color_primaries,
      fullRange: stream.color_range === 'pc',
    },
    // Phones drift around their nominal rate, which is the base; a base far above the average counts fields.
    fps: base < average * 1.5 || !average ? base : average,
    isConstantRate,
    firstField,
    origin,
    duration: (await endOf(file, stream, origin)) - origin,
    isSalvaged: file.isSalvaged,
  };
}

const startOf = (stream: Stream) => Math.max(0, Number(stream.start_time) || 0);

function speakerOf({ channels, channel_layout = '' }: Stream): Speaker | undefined {
  return channels === 1 ? SPEAKERS[/\((\w+)\)/.exec(channel_layout)?.[1] ?? ''] : undefined;
}

async function probeSound(file: ProbedFile, stream: Stream, origin: number, speaker?: Speaker): Promise<ProbedSound> {
  const { disposition = {}, tags } = stream;
  return {
    index: stream.index,
    codec: stream.codec_name ?? '',
    sampleRate: Number(stream.sample_rate),
    channels: stream.channels!,
    role: {
      name: tags?.title,
      language: tags?.language,
      isDefault: Boolean(disposition.default),
      isExtra: EXTRA_DISPOSITIONS.some((name) => disposition[name]),
      speaker,
    },
    origin,
    duration: (await endOf(file, stream, startOf(stream))) - origin,
    isSalvaged: file.isSalvaged,
  };
}

/** MXF stores each channel as a track. Where none is labelled, they are pairs of left and right. */
function speakersOf(sounds: readonly Stream[], { format }: Report): (Speaker | undefined)[] {
  const labelled = sounds.map(speakerOf);
  const isPaired =
    format?.format_name === 'mxf' && sounds.length % 2 === 0 && sounds.every(({ channels }) => channels === 1);
  return isPaired && !labelled.some(Boolean) ? sounds.map((_, index) => (index % 2 ? 'R' : 'L')) : labelled;
}

/** A file that FFmpeg does not recognise has no tracks. */
export async function probeClip(path: string, isSalvaged: boolean): Promise<ProbedClip> {
  const file = { path, isSalvaged };
  const report = (await ffprobe(file, ['-show_streams', '-show_programs', '-show_format'])) as Report;
  const { streams = [], programs = [] } = report;
  const video = streams.find((stream) => stream.codec_type === 'video' && !stream.disposition?.attached_pic);
  // A broadcast may carry several channels, each with its own sound.
  const holds = (members: readonly Stream[], stream?: Stream) => members.some(({ index }) => index === stream?.index);
  const program = programs.find((each) => holds(each.streams, video ?? streams[0]))?.streams ?? streams;
  const audio = streams.filter((stream) => stream.codec_type === 'audio' && holds(program, stream));
  const known = audio.filter((stream) => stream.codec_name && stream.channels && Number(stream.sample_rate));
  const picture = video && (await probePicture(file, video));
  const [origin, speakers] = [picture?.origin ?? Math.min(...known.map(startOf)), speakersOf(known, report)];
  return {
    picture,
    sounds: await Promise.all(known.map((stream, index) => probeSound(file, stream, origin, speakers[index]))),
    unreadSounds: audio.flatMap((stream, index) => (known.includes(stream) ? [] : [index + 1])),
  };
}
