import { messageOf } from '../ui/wording.js';
import { createWireWriter } from '../wire.js';
import type { Call, EngineEvent, Reply } from './api.js';
import { createSession } from './session.js';
import type { Sources } from './sources.js';

/** A step that repeats is reported no more often than this. */
const ACTIVITY_MS = 80;

export interface EngineServer {
  answer(call: Call): Promise<void>;
  /** Tells the page that files on disk have changed. */
  announceChange(): void;
  /** Stops what the page has left running. */
  close(): void;
}

/** Serves one page. `send` must deliver every message, in order. */
export function serveEngine(
  sources: Sources,
  send: (bytes: Uint8Array<ArrayBuffer>) => void,
): EngineServer {
  const write = createWireWriter();
  const post = (message: Reply | EngineEvent): void => send(write(message));
  let last = { label: '', time: 0 };
  const engine = createSession(sources, (event) => {
    if (event.type === 'activity') {
      const [{ label }, time] = [event.activity, performance.now()];
      if (label === last.label && time - last.time < ACTIVITY_MS) return;
      last = { label, time };
    }
    post(event);
  });

  return {
    async answer({ id, method, args }) {
      try {
        if (!Object.hasOwn(engine, method)) throw new Error(`The engine cannot ${method}`);
        // JSON turns an absent argument into null, which the methods read the same way.
        post({ type: 'result', id, value: await Reflect.apply(engine[method], engine, args) });
      } catch (error) {
        post({ type: 'failure', id, message: messageOf(error) });
      }
    },
    announceChange: () => post({ type: 'changed' }),
    close: () => void engine.discard(),
  };
}
