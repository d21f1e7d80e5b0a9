import { EventEmitter, on } from 'node:events';
import { readFile } from 'node:fs/promises';
import { arrayBuffer } from 'node:stream/consumers';
import { fromWire, toWire } from '@v/bench/wire';
import type { Picture, Shot } from '@v/renderer';
import { UsageError } from '../failure.js';
import { respond, serveLoopback } from '../serve/loopback.js';
import { withHeadlessPage } from './headless.js';
import type { RenderResult } from './render-result.js';

const PAGE = '<!doctype html><body><script type="module" src="page.js"></script>';

/** Draws one job. Wait for its picture before you give the next. */
export type Draw = (job: Shot) => Promise<Picture>;

/** Keeps what is put in until it is taken, so that neither side has to come first. */
function createQueue<Item>(): { put(item: Item): void; take(): Promise<Item> } {
  const events = new EventEmitter();
  const items = on(events, 'item');
  return {
    put: (item) => events.emit('item', item),
    take: async () => (await items.next()).value[0],
  };
}

/** Lends `work` one hidden browser for all its pictures. The browser starts while `work` does. */
export async function withPainter<Result>(work: (draw: Draw) => Promise<Result>): Promise<Result> {
  const [jobs, results] = [createQueue<Shot>(), createQueue<RenderResult>()];
  const server = await serveLoopback(async (path, request, response) => {
    if (path === '') return respond(response, 200, 'text/html', PAGE);
    if (path === 'page.js') {
      const script = await readFile(new URL('render-page.js', import.meta.url));
      return respond(response, 200, 'text/javascript', script);
    }
    if (path === 'job')
      return respond(response, 200, 'application/octet-stream', toWire(await jobs.take()));
    if (path === 'result') results.put(fromWire(await arrayBuffer(request)));
    response.writeHead(path === 'result' ? 204 : 404).end();
  });
  try {
    return await withHeadlessPage(server.url, (answer) =>
      work(async (job) => {
        jobs.put(job);
        const result = await answer(results.take());
        if ('error' in result) throw new UsageError(`the browser could not draw: ${result.error}`);
        return result;
      }),
    );
  } finally {
    server.close();
  }
}
