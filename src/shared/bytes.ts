export type Bytes = Uint8Array<ArrayBuffer>;

export const dataViewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** One character for each byte, to match signatures and tags. */
export const tagAt = (bytes: Uint8Array, start: number, length: number): string =>
  Reflect.apply(String.fromCharCode, undefined, bytes.subarray(start, start + length));

export function joinBytes(parts: readonly Uint8Array[]): Bytes {
  const joined = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  parts.reduce((at, part) => (joined.set(part, at), at + part.length), 0);
  return joined;
}
