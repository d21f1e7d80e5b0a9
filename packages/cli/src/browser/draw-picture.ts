import { readFile } from 'node:fs/promises';
import { arrayBuffer } from 'node:stream/consumers';
import { fromWire, toWire } from '@v/bench/wire';
import { UsageError } from '../failure.js';
import { respond, serveLoopback } from '../serve/loopback.js';
import { withHeadlessPage } from './headless.js';
import type { Picture, RenderJob, RenderResult } from './render-job.js';

const PAGE = '<!doctype html><body><script type="module" src="page.js"></script>';

/** Draws one job. The browser starts while the job is still being made. */
export async function drawPicture(makeJob: () => Promise<RenderJob>): Promise<Picture> {
  let job: Promise<RenderJob> | undefined;
  let finish: (result: RenderResult) => void;
  const finished = new Promise<RenderResult>((resolve) => (finish = resolve));
  const server = await serveLoopback(async (path, request, response) => {
    if (path === '') return respond(response, 200, 'text/html', PAGE);
    if (path === 'page.js') {
      const script = await readFile(new URL('render-page.js', import.meta.url));
      return respond(response, 200, 'text/javascript', script);
    }
    if (path === 'job')
      return respond(response, 200, 'application/octet-stream', toWire(await job));
    if (path === 'result') finish(fromWire(await arrayBuffer(request)));
    response.writeHead(path === 'result' ? 204 : 404).end();
  });
  try {
    const result = await withHeadlessPage(server.url, async () => {
      await (job = makeJob());
      return finished;
    });
    if ('error' in result) throw new UsageError(`the browser could not draw: ${result.error}`);
    return result;
  } finally {
    server.close();
  }
}
