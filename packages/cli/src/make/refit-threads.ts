import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { decompress } from '@v/formats/kraken';
import { type RefitOptions, RefitSolver, type RefitTask, type RefitTaskResult } from '@v/workshop';

/** A new thread loads and compiles the solver and registers the bodies again, which takes about one task's time. */
const TASKS_PER_THREAD = 3;
/** Each holds two bodies and their search trees. */
const MAX_THREADS = 8;

/** Spreads a refit's tasks over at most `most` threads. A small job stays on this one. */
export function onThreads(most: number | undefined): RefitOptions['runTasks'] {
  return async (tasks, onDone) => {
    const worthwhile = Math.min(
      availableParallelism(),
      MAX_THREADS,
      Math.floor(tasks.length / TASKS_PER_THREAD),
    );
    const count = Math.min(most ?? worthwhile, tasks.length);
    const results: RefitTaskResult[] = [];
    const queue = tasks.entries();
    async function drain(run: (task: RefitTask) => Promise<RefitTaskResult>): Promise<void> {
      for (const [at, task] of queue) {
        results[at] = await run(task);
        onDone(task);
      }
    }
    if (count <= 1) {
      const solver = new RefitSolver(decompress);
      await drain((task) => solver.run(task));
      return results;
    }
    const workers = Array.from(
      { length: count },
      () => new Worker(new URL('refit.worker.js', import.meta.url)),
    );
    const runOn =
      (worker: Worker) =>
      async (task: RefitTask): Promise<RefitTaskResult> => {
        worker.postMessage(task);
        return (await once(worker, 'message'))[0];
      };
    try {
      await Promise.all(workers.map((worker) => drain(runOn(worker))));
      return results;
    } finally {
      await Promise.all(workers.map((worker) => worker.terminate()));
    }
  };
}
