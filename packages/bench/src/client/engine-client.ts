import type { Call, Engine, EngineEvent, Reply } from '../engine/api.js';
import { createWireReader } from '../wire.js';

/** A page's end of an engine. Geometry and textures that it has once received are not sent again. */
export interface EngineClient {
  readonly engine: Engine;
  listen(listener: (event: EngineEvent) => void, signal: AbortSignal): void;
  close(): void;
}

export interface Link {
  send(call: Call): void | Promise<void>;
  close(): void;
}

export interface LinkEvents {
  receive(bytes: ArrayBuffer): void;
  lose(reason: string): void;
}

export function createEngineClient(openLink: (events: LinkEvents) => Link): EngineClient {
  const read = createWireReader();
  const waiting = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>();
  const listeners = new Set<(event: EngineEvent) => void>();
  let nextId = 0;
  let lost: Error | undefined;

  const link = openLink({
    receive(bytes) {
      const message = read<Reply | EngineEvent>(bytes);
      if (!('id' in message)) return listeners.forEach((listener) => listener(message));
      const caller = waiting.get(message.id);
      if (message.type === 'result') caller?.resolve(message.value);
      else caller?.reject(new Error(message.message));
    },
    lose(reason) {
      lost = new Error(reason);
      for (const listener of listeners) listener({ type: 'closed', reason });
      for (const caller of waiting.values()) caller.reject(lost);
    },
  });

  function call(method: keyof Engine, args: unknown[]): Promise<unknown> {
    if (lost) return Promise.reject(lost);
    const id = nextId++;
    return new Promise((resolve, reject) => {
      waiting.set(id, { resolve, reject });
      link.send({ id, method, args })?.catch(reject);
    }).finally(() => waiting.delete(id));
  }

  return {
    engine: new Proxy({} as Engine, {
      get: (_, method: keyof Engine | 'then') =>
        method === 'then' ? undefined : (...args: unknown[]) => call(method, args),
    }),
    listen(listener, signal) {
      listeners.add(listener);
      signal.addEventListener('abort', () => listeners.delete(listener));
    },
    close: () => link.close(),
  };
}
