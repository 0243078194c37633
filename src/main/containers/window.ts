export interface ClipFile {
  readonly size: number;
  read(start: number, length: number): Promise<Uint8Array>;
}

const WINDOW_BYTES = 2 ** 20;

/** Serves many small reads from few large ones. */
export class FileWindow {
  private start = 0;
  private bytes: Uint8Array = new Uint8Array();

  constructor(private readonly file: ClipFile) {}

  /** The bytes from `at` on: at least `length` of them, unless the file ends. */
  async from(at: number, length: number): Promise<Uint8Array> {
    if (at >= this.file.size) return new Uint8Array();
    if (at < this.start || Math.min(at + length, this.file.size) > this.start + this.bytes.length)
      [this.start, this.bytes] = [at, await this.file.read(at, Math.max(length, WINDOW_BYTES))];
    return this.bytes.subarray(at - this.start);
  }

  /** The first place from `from` to `end` that holds `byte` and passes a test of `length` bytes, or else `end`. */
  async find(from: number, end: number, { byte, length, test }: Marker): Promise<number> {
    for (let at = from; at < end;) {
      const bytes = await this.from(at, length);
      const last = bytes.length - length;
      if (last < 0) break;
      for (let index = bytes.indexOf(byte); index >= 0 && index <= last; index = bytes.indexOf(byte, index + 1)) {
        if (test(bytes.subarray(index))) return Math.min(end, at + index);
      }
      at += last + 1;
    }
    return end;
  }
}

/** How a place at which reading can start again is recognised. */
export interface Marker {
  readonly byte: number;
  readonly length: number;
  test(bytes: Uint8Array): boolean;
}
