/** Reads bytes as a run of bits, the highest first. Past the end it reads zeros. */
export class BitReader {
  position = 0;

  constructor(private readonly bytes: Uint8Array) {}

  /** Negative once more has been read than there is. */
  get left(): number {
    return this.bytes.length * 8 - this.position;
  }

  /** Up to 16 bits. */
  peek(count: number): number {
    const { bytes, position } = this;
    const at = Math.floor(position / 8);
    const window = ((bytes[at] ?? 0) << 16) | ((bytes[at + 1] ?? 0) << 8) | (bytes[at + 2] ?? 0);
    return (window >> (24 - (position & 7) - count)) & ((1 << count) - 1);
  }

  read(count: number): number {
    const value = this.peek(count);
    this.position += count;
    return value;
  }
}
