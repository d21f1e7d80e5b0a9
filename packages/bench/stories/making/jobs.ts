import { type Mod, literal } from '../frame/index.js';
import type { JobDone, JobOrder } from './job-worker.js';

/** The name under which a job's result is mounted. */
export const ADD_ON = 'add-on';

const started = new Map<string, Promise<JobDone>>();

/** One serves every job, as it keeps the mannequins that it has modelled. */
let worker: Worker | undefined;

function inWorker(order: JobOrder): Promise<JobDone> {
  worker ??= new Worker(new URL('./job-worker.ts', import.meta.url), { type: 'module' });
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(order, [port2]);
  return new Promise((resolve, reject) => {
    worker!.addEventListener('error', ({ message }) => reject(new Error(message)));
    port1.addEventListener('message', ({ data }) => resolve(data));
    port1.start();
  });
}

/** Runs an order once for the tab. */
export function runJob(order: JobOrder): Promise<JobDone> {
  const key = JSON.stringify(order);
  if (!started.has(key)) started.set(key, inWorker(order));
  return started.get(key)!;
}

/** Source that declares `input`, any `body`, and `sources`. */
export const declaring = ({ mods: [input, body] }: JobOrder): string =>
  [
    ...Object.entries(body ? { input, body } : { input }).map(
      ([name, mod]) => `const ${name} = memoryFolder(${literal(mod)}, sampleMod(${literal(mod)}));`,
    ),
    'const sources = sampleInstall();',
  ].join('\n');

/** Some of an order's mods and its `ADD_ON`. The snippet is that of them all. */
export function mounted(order: JobOrder, names: readonly string[]): Mod {
  const [to, body] = order.job === 'refit' ? [' to: [{ body }],', ' body,'] : ['', ''];
  return {
    // A mod is the same whichever job it was made for.
    key: JSON.stringify([names, names.includes(ADD_ON) && order.job]),
    async files() {
      const { mods, result } = await runJob(order);
      return names.flatMap((name) =>
        Array.from(
          name === ADD_ON ? result!.files : mods.get(name)!,
          ([path, bytes]) => [`${name}/${path}`, bytes] as const,
        ),
      );
    },
    code: `${declaring(order)}
const { files } = await ${order.job}({ input,${to} sources });
const mods = [input,${body} memoryFolder('${ADD_ON}', files)];`,
  };
}
