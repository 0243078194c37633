// Lets a page decode its files with FFmpeg. The page names a file and a time; every argument is made here.
import type { WebContents } from 'electron';
import { noop } from 'es-toolkit';
import type { DecodedPiece, ProbedClip } from '@/shared/ipc/media';
import { checkReadable } from '../files/access';
import { readFacts } from '../files/facts';
import { readSteadily } from '../files/steady-sources';
import { handle } from '../ipc';
import { onPageGone, perPage } from '../per-page';
import { decodePictures } from './pictures';
import { probeClip } from './probe';
import { decodeSound } from './sound';

interface Decoder {
  readonly path: string;
  readonly pieces: AsyncGenerator<DecodedPiece, void>;
  readonly stopper: AbortController;
}

class PageDecoders {
  private readonly clips = new Map<string, ProbedClip>();
  private readonly decoders = new Map<number, Decoder>();
  private lastHandle = 0;

  constructor(private readonly page: WebContents) {
    onPageGone(page, () => this.decoders.keys().forEach((handle) => this.stop(handle)));
  }

  async probe(path: string, isSalvaged: boolean): Promise<ProbedClip> {
    const clip = await probeClip(path, isSalvaged);
    this.clips.set(path, clip);
    return clip;
  }

  start(path: string, track: number, time: number): number {
    const { picture, sounds } = this.clips.get(path) ?? {};
    const sound = sounds?.find(({ index }) => index === track);
    const stopper = new AbortController();
    const pieces =
      track === picture?.index
        ? decodePictures(path, picture, time, stopper.signal)
        : sound && decodeSound(path, sound, time, stopper.signal);
    if (!pieces) throw new Error(`the file has no track ${track}.`);
    this.decoders.set(++this.lastHandle, { path, pieces, stopper });
    return this.lastHandle;
  }

  async next(handle: number): Promise<DecodedPiece | null> {
    const decoder = this.decoders.get(handle);
    if (!decoder) return null;
    return (await readSteadily(this.page, decoder.path, () => decoder.pieces.next())).value ?? null;
  }

  stop(handle: number): void {
    const decoder = this.decoders.get(handle);
    this.decoders.delete(handle);
    decoder?.stopper.abort();
    decoder?.pieces.return().catch(noop);
  }
}

const decodersOf = perPage((page) => new PageDecoders(page));

export function setupFfmpegDecoding(): void {
  handle({
    'ffmpeg:probe'({ path, isSalvaged }, page) {
      checkReadable(page, path);
      return readSteadily(page, path, () => readFacts(path).then(() => decodersOf(page).probe(path, isSalvaged)));
    },
    'ffmpeg:decode'({ path, track, time }, page) {
      checkReadable(page, path);
      return decodersOf(page).start(path, track, time);
    },
    'ffmpeg:next': (decoder, page) => decodersOf(page).next(decoder),
    'ffmpeg:stop': (decoder, page) => decodersOf(page).stop(decoder),
  });
}
