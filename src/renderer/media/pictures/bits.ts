import { dataViewOf } from '@/shared/bytes';

/** Reads bytes as a run of bits, the highest first. Past the end it reads zeros. */
export class BitReader {
  position = 0;

  private readonly view: DataView;
  private readonly lastWord: number;

  constructor(private readonly bytes: Uint8Array) {
    this.view = dataViewOf(bytes);
    this.lastWord = bytes.length - 4;
  }

  /** Negative once more has been read than there is. */
  get left(): number {
    return this.bytes.length * 8 - this.position;
  }

  /** Up to 16 bits. */
  peek(count: number): number {
    return (this.wordAt(this.position) >>> 16) >> (16 - count);
  }

  /** The bits from a position on, of which the top 25 are sure to be filled. */
  wordAt(position: number): number {
    const at = position >>> 3;
    return (at <= this.lastWord ? this.view.getInt32(at) : this.wordAtEnd(at)) << (position & 7);
  }

  private wordAtEnd(at: number): number {
    return this.bytes.subarray(at).reduce((word, byte, index) => word | (byte << (24 - 8 * index)), 0);
  }

  read(count: number): number {
    const value = this.peek(count);
    this.position += count;
    return value;
  }
}
