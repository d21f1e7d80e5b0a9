import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { describeFailure } from '../failure.js';

const ADDRESS = '127.0.0.1';

/** `path` is what follows the token, with no query and no leading slash. */
export type Handler = (
  path: string,
  request: IncomingMessage,
  response: ServerResponse,
) => void | Promise<void>;

export interface Loopback {
  /** Ends in the token and a slash, so that a page's relative links carry the token. */
  readonly url: string;
  close(): void;
}

export function respond(
  response: ServerResponse,
  status: number,
  type: string,
  body: string | Uint8Array,
): void {
  response.writeHead(status, { 'content-type': type }).end(body);
}

/** A server for this run's own page only: it checks Host, Origin and a random token. */
export async function serveLoopback(handle: Handler, port = 0): Promise<Loopback> {
  const prefix = Buffer.from(`/${randomBytes(16).toString('hex')}/`);
  const server = createServer().listen(port, ADDRESS);
  await once(server, 'listening');
  const host = `${ADDRESS}:${(server.address() as AddressInfo).port}`;
  const origin = `http://${host}`;

  server.on('request', async (request, response) => {
    const { headers, url = '' } = request;
    const given = Buffer.alloc(prefix.length);
    given.write(url);
    response.setHeader('x-content-type-options', 'nosniff');
    response.setHeader('referrer-policy', 'same-origin');
    response.setHeader('cache-control', 'no-store');
    const own = headers.host === host && (headers.origin ?? origin) === origin;
    if (!own || !timingSafeEqual(given, prefix)) {
      return respond(response, 403, 'text/plain', 'Open the address that vbody printed.');
    }
    try {
      await handle(url.slice(prefix.length).split('?')[0], request, response);
    } catch (error) {
      if (response.headersSent) response.destroy();
      else respond(response, 500, 'text/plain; charset=utf-8', describeFailure(error));
    }
  });
  return {
    url: `${origin}${prefix.toString()}`,
    close: () => server.close().closeAllConnections(),
  };
}
