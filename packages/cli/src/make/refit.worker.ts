import { parentPort } from 'node:worker_threads';
import { decompress } from '@v/formats/kraken';
import { RefitSolver, type RefitTask } from '@v/workshop';

const solver = new RefitSolver(decompress);
parentPort?.on('message', async (task: RefitTask) =>
  parentPort?.postMessage(await solver.run(task)),
);
