declare module 'gifenc' {
  export type Palette = number[][];

  interface FrameOptions {
    readonly palette: Palette;
    /** Writes the screen's size, and makes the palette the global one. */
    readonly first: boolean;
    /** Milliseconds. */
    readonly delay: number;
    readonly transparent: boolean;
    readonly transparentIndex: number;
    readonly dispose: number;
  }

  export function quantize(rgba: Uint8Array, maxColors: number): Palette;

  export function GIFEncoder(options: { auto: false }): {
    writeHeader(): void;
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
    reset(): void;
  };
}
