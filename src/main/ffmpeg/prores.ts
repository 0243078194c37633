// Encodes ProRes for an export's page. FFmpeg only turns frames into packets; it sees no file.
import type { WebContents } from 'electron';
import type { RequestInput } from '@/shared/ipc';
import { handleFor } from '../ipc';
import { onPageGone } from '../per-page';
import { Child } from './child';

/** A fixed quantiser skips the search for a bit rate, which takes most of the encoder's time. */
const QUANTISER = 3;
const TO_BT709 = 'scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd+full_chroma_int';
const TAGS = 'setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv';

class ProresEncoder {
  private readonly child: Child;
  private unread: Buffer[] = [];

  constructor({ width, height }: RequestInput<'prores:start'>) {
    this.child = new Child('ffmpeg', [
      ...['-v', 'error', '-f', 'rawvideo', '-pix_fmt', 'rgba64le', '-s', `${width}x${height}`, '-i', 'pipe:0'],
      ...['-vf', `${TO_BT709},format=yuva444p10le,${TAGS}`, '-c:v', 'prores_ks', '-profile:v', 4444],
      ...['-qscale:v', QUANTISER, '-f', 'rawvideo', 'pipe:1'],
    ]);
    this.child.process.stdout.on('data', (chunk: Buffer) => this.unread.push(chunk));
  }

  async add(frame: Uint8Array): Promise<Uint8Array[]> {
    // When a write fails, the program's own last words say more than the pipe's.
    if (await new Promise((resolve) => this.child.process.stdin.write(frame, resolve))) await this.child.finished;
    return this.takePackets();
  }

  async finish(): Promise<Uint8Array[]> {
    this.child.process.stdin.end();
    await this.child.finished;
    return this.takePackets();
  }

  stop(): void {
    this.child.stop();
  }

  /** Each packet starts with its own length. */
  private takePackets(): Uint8Array[] {
    const packets: Uint8Array[] = [];
    let rest = Buffer.concat(this.unread);
    while (rest.length >= 4 && rest.length >= rest.readUInt32BE()) {
      packets.push(new Uint8Array(rest.subarray(0, rest.readUInt32BE())));
      rest = rest.subarray(rest.readUInt32BE());
    }
    this.unread = [rest];
    return packets;
  }
}

/** A page writes one video at a time. */
export function serveProres(page: WebContents): void {
  let encoder: ProresEncoder | undefined;
  onPageGone(page, () => encoder?.stop());
  handleFor(page, {
    'prores:start'(size) {
      encoder?.stop();
      encoder = new ProresEncoder(size);
    },
    'prores:add': (frame) => encoder!.add(frame),
    'prores:finish': () => encoder!.finish(),
  });
}
