/** Converts each item of a stream. Unlike a generator, it can be ended while an item is awaited. */
export const mapStream = <From, To>(
  stream: AsyncIterator<From, void>,
  convert: (item: From) => To,
): AsyncIterator<To, void> => ({
  async next() {
    const result = await stream.next();
    return result.done ? result : { done: false, value: convert(result.value) };
  },
  async return() {
    await stream.return?.();
    return { done: true, value: undefined };
  },
});
