const MAX_BUSY_MS = 30;

/**
 * A check to await between steps of long work. Cached and in-memory files never leave the event
 * loop a turn, so without a pause now and then a cancel could not arrive.
 */
export function cancelPoint(signal: AbortSignal | undefined): () => Promise<void> {
  let lastPause = performance.now();
  return async () => {
    if (signal && performance.now() - lastPause > MAX_BUSY_MS) {
      await new Promise((resume) => setTimeout(resume));
      lastPause = performance.now();
    }
    signal?.throwIfAborted();
  };
}
