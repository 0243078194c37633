import type { DecodedPiece, ProbedSound } from '@/shared/ipc/media';
import { Child, inputArguments } from './child';

const SAMPLES_IN_PIECE = 16_384;

/** Interleaved floats from `time` on, with silence wherever the timestamps leave a gap. */
export async function* decodeSound(
  path: string,
  { index, origin, sampleRate, channels, isSalvaged }: ProbedSound,
  time: number,
  signal: AbortSignal,
): AsyncGenerator<DecodedPiece, void> {
  const first = Math.round((origin + Math.max(0, time)) * sampleRate);
  const seek = time > 0 ? ['-seek_timestamp', 1, '-ss', (first / sampleRate).toFixed(6)] : [];
  const child = new Child('ffmpeg', [
    ...['-nostdin', '-v', 'error', '-copyts', '-noaccurate_seek', ...seek, ...inputArguments(path, isSalvaged)],
    ...['-map', `0:${index}`, '-af', `aresample=async=1:min_comp=0:min_hard_comp=0.01:first_pts=${first}`],
    ...['-ar', sampleRate, '-ac', channels, '-f', 'f32le', '-'],
  ]);
  signal.addEventListener('abort', () => child.stop());
  let sample = first;
  for await (const bytes of child.pieces(SAMPLES_IN_PIECE * channels * Float32Array.BYTES_PER_ELEMENT)) {
    yield { time: sample / sampleRate - origin, bytes };
    sample += SAMPLES_IN_PIECE;
  }
  await child.finished;
}
