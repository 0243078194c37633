/** Runs `work` now, or once more after the run in progress, however many calls arrive meanwhile. */
export function coalesce(work: () => Promise<unknown>): () => Promise<void> {
  let running: Promise<void> | undefined;
  let isWanted = false;

  async function runWhileWanted() {
    try {
      while (isWanted) {
        isWanted = false;
        await work();
      }
    } finally {
      running = undefined;
    }
  }

  return () => {
    isWanted = true;
    return (running ??= runWhileWanted());
  };
}
