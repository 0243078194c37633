/** A queue with one reader. What was put before a failure is still delivered. */
export class Channel<Item> {
  private readonly items: Item[] = [];
  private failure: Error | undefined;
  private wake: (() => void) | undefined;

  put(item: Item): void {
    if (!this.failure) this.items.push(item);
    this.wake?.();
  }

  fail(error: Error): void {
    this.failure ??= error;
    this.wake?.();
  }

  async take(): Promise<Item> {
    while (this.items.length === 0) {
      if (this.failure) throw this.failure;
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
    return this.items.shift()!;
  }
}
