/** Work that yields wherever it may be paused or given up, and yields a promise to wait for it. */
export type Work<Result> = Generator<Promise<void> | void, Result>;

/** `await`, for work. */
export function* waitFor<Value>(promise: Promise<Value>): Work<Value> {
  let outcome!: PromiseSettledResult<Value>;
  yield Promise.allSettled([promise]).then(([settled]) => void (outcome = settled));
  if (outcome.status === 'rejected') throw outcome.reason;
  return outcome.value;
}

/** The longest that work holds the thread before the page gets a turn. */
const SLICE_MS = 12;

/** Unlike a timer, a message is not held back in a hidden tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener('message', () => {
      port1.close();
      resolve();
    });
    port1.start();
    port2.postMessage(null);
  });
}

/**
 * Runs work that yields, and hands its result to `finish` in the same task as its last step.
 * Returns false, without finishing, once the work is no longer `wanted`.
 */
export async function runInSlices<Result>(
  work: Work<Result>,
  wanted: () => boolean,
  finish: (result: Result) => void,
): Promise<boolean> {
  let deadline = performance.now() + SLICE_MS;
  while (wanted()) {
    const step = work.next();
    if (step.done) {
      finish(step.value);
      return true;
    }
    if (step.value) await step.value;
    if (performance.now() < deadline) continue;
    await nextTask();
    deadline = performance.now() + SLICE_MS;
  }
  return false;
}
