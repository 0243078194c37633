// What the writers of video and sound files share.
import {
  AudioSample,
  AudioSampleSource,
  Output,
  StreamTarget,
  type AudioEncodingConfig,
  type OutputFormat,
} from 'mediabunny';
import { SoundMixer } from '../../media/sound/mixer';
import { SAMPLE_RATE } from '../../media/types';
import type { ExportRun } from '../run';

const CHUNK_BYTES = 2 ** 21;
/** An MP4 sets room aside for its index, by the most packets that each track can have. */
const AAC_PACKET_SAMPLES = 1024;
const SPARE_SECONDS = 1;

/** A container that main writes as it grows. */
export async function openContainer(run: ExportRun, format: OutputFormat): Promise<Output> {
  const file = await run.open();
  const stream = new WritableStream({
    // The chunk is a view of a larger buffer, all of which would be sent.
    write: ({ position, data }) => file.write(position, data.slice()),
    close: () => file.close(),
  });
  return new Output({ format, target: new StreamTarget(stream, { chunked: true, chunkSize: CHUNK_BYTES }) });
}

export const hasSound = ({ engine, project }: ExportRun): Promise<boolean> =>
  new SoundMixer(engine.media).hasSound(project);

/** Adds a sound track, and gives a function that fills it up to some seconds after `from`. */
export function addSoundTrack(run: ExportRun, container: Output, config: AudioEncodingConfig, from: number) {
  const mixer = new SoundMixer(run.engine.media);
  const track = new AudioSampleSource(config);
  const longest = run.range[1] - from + run.frameDuration + SPARE_SECONDS;
  container.addAudioTrack(track, { maximumPacketCount: Math.ceil((longest * SAMPLE_RATE) / AAC_PACKET_SAMPLES) });
  const first = Math.round(from * SAMPLE_RATE);
  let written = 0;
  return async (seconds: number): Promise<void> => {
    const end = Math.round(seconds * SAMPLE_RATE);
    while (written < end) {
      const length = Math.min(end - written, SAMPLE_RATE);
      const [left, right] = await mixer.mix(run.project, first + written, length);
      const data = new Float32Array(2 * length);
      data.set(left);
      data.set(right, length);
      using sample = new AudioSample({
        data,
        format: 'f32-planar',
        numberOfChannels: 2,
        sampleRate: SAMPLE_RATE,
        timestamp: written / SAMPLE_RATE,
      });
      await track.add(sample);
      written += length;
    }
  };
}

/** Gives a function that fills the sound, if there is any, up to a number of frames. */
export async function addSoundToVideo(run: ExportRun, container: Output, config: AudioEncodingConfig) {
  const { firstFrame, frameDuration } = run;
  const fill = (await hasSound(run)) ? addSoundTrack(run, container, config, firstFrame * frameDuration) : undefined;
  return async (frames: number): Promise<void> => fill?.(frames * frameDuration);
}
