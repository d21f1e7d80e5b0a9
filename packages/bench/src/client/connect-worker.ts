import { createEngineClient, type EngineClient } from './engine-client.js';

let worker: Worker | undefined;
let shared: EngineClient | undefined;

/** A session of its own on the sample, for a caller that mounts files. Close it when done. */
export function connectWorker(): EngineClient {
  worker ??= new Worker(new URL('../engine/sample-worker.ts', import.meta.url), { type: 'module' });
  const { port1, port2 } = new MessageChannel();
  const closing = new AbortController();
  worker.postMessage(null, [port2]);
  return createEngineClient(({ receive, lose }) => {
    port1.addEventListener('message', ({ data }) => receive(data));
    port1.start();
    worker!.addEventListener(
      'error',
      ({ message }) => lose(`The worker has stopped: ${message ?? 'its script did not load'}`),
      { signal: closing.signal },
    );
    return {
      send: (call) => port1.postMessage(call),
      close() {
        closing.abort();
        port1.close();
      },
    };
  });
}

/** The tab's one session on the unmodded sample. Stories share it, and so share its caches. */
export const sampleClient = (): EngineClient => (shared ??= connectWorker());
