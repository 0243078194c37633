// Signalsmith Stretch, called directly. Its package offers only an audio worklet, which runs on a context's clock.
import { once } from 'es-toolkit';
import { SAMPLE_RATE, type Stereo } from '../types';
import { silence } from './stereo';

interface Processor {
  readonly wasmModule: {
    readonly HEAP8: Int8Array;
    _reset(): void;
    _inputLatency(): number;
    _outputLatency(): number;
    _seek(inputLength: number, speed: number): void;
    _process(inputLength: number, outputLength: number): void;
  };
  /** Addresses, by channel. */
  readonly buffersIn: readonly number[];
  readonly buffersOut: readonly number[];
  readonly bufferLength: number;
}

/** The library's own interval between windows. */
const HOP = 0.03 * SAMPLE_RATE;
/** Told of a slower speed, the library scatters phases at random, and no two exports would match. */
const SLOWEST_TOLD = 0.51;
/** Output that is thrown away while the windows build up. */
const WARM_UP = 5 * HOP;

/** Gives the package the three globals of a worklet's scope, and takes the processor that it registers. */
const loadProcessor = once(async (): Promise<Processor> => {
  const { promise, resolve, reject } = Promise.withResolvers<Processor>();
  const scope = {
    sampleRate: SAMPLE_RATE,
    AudioWorkletProcessor: class {
      // Its first message says that it is ready.
      readonly port = { postMessage: () => resolve(this as unknown as Processor) };
    },
    registerProcessor: (_name: string, Registered: new (options: object) => unknown) => new Registered({}),
  };
  Object.assign(globalThis, scope);
  import('signalsmith-stretch').catch(reject);
  return promise.finally(() => Object.keys(scope).forEach((name) => Reflect.deleteProperty(globalThis, name)));
});

/** Samples `start` onwards of a sound played at `speed` and at its own pitch. Each call starts afresh. */
export async function stretch(
  read: (start: number, length: number) => Promise<Stereo>,
  speed: number,
  start: number,
  length: number,
): Promise<Stereo> {
  const { wasmModule: library, buffersIn, buffersOut, bufferLength } = await loadProcessor();
  const windowAt = (index: number) =>
    Math.round((start + index + library._outputLatency()) * speed) + library._inputLatency() - bufferLength;
  const first = windowAt(-WARM_UP);
  const input = await read(first, windowAt(length) + bufferLength - first);
  const output = silence(length);
  const memoryAt = (address: number, count: number) => new Float32Array(library.HEAP8.buffer, address, count);
  library._reset();
  for (let index = -WARM_UP; index < length; index += HOP) {
    const from = windowAt(index) - first;
    input.forEach((side, at) => memoryAt(buffersIn[at]!, bufferLength).set(side.subarray(from, from + bufferLength)));
    library._seek(bufferLength, Math.max(SLOWEST_TOLD, speed));
    library._process(0, HOP);
    if (index < 0) continue;
    output.forEach((side, at) => side.set(memoryAt(buffersOut[at]!, Math.min(HOP, length - index)), index));
  }
  return output;
}
