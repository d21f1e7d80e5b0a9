import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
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

/** Takes over a connection that asked for a WebSocket and passed the guard. */
export type UpgradeHandler = (
  path: string,
  request: IncomingMessage,
  socket: Duplex,
  head: Buffer,
) => void;

/** A server for this run's own page only: it checks Host, Origin and a random token. */
export async function serveLoopback(
  handle: Handler,
  port = 0,
  upgrade?: UpgradeHandler,
): Promise<Loopback> {
  const prefix = Buffer.from(`/${randomBytes(16).toString('hex')}/`);
  const server = createServer().listen(port, ADDRESS);
  await once(server, 'listening');
  const { host, origin } = new URL(`http://${ADDRESS}:${(server.address() as AddressInfo).port}`);

  /** What follows the token, or nothing for a request that is not the page's own. */
  function admit({ headers, url = '' }: IncomingMessage): string | undefined {
    const given = Buffer.alloc(prefix.length);
    given.write(url);
    const own = headers.host === host && (headers.origin ?? origin) === origin;
    return own && timingSafeEqual(given, prefix)
      ? url.slice(prefix.length).split('?')[0]
      : undefined;
  }

  server.on('request', async (request, response) => {
    response.setHeader('x-content-type-options', 'nosniff');
    response.setHeader('referrer-policy', 'same-origin');
    response.setHeader('cache-control', 'no-store');
    const path = admit(request);
    if (path === undefined) {
      return respond(response, 403, 'text/plain', 'Open the address that vbody printed.');
    }
    try {
      await handle(path, request, response);
    } catch (error) {
      if (response.headersSent) response.destroy();
      else respond(response, 500, 'text/plain; charset=utf-8', describeFailure(error));
    }
  });
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    const path = admit(request);
    // A browser names its origin on every WebSocket.
    if (upgrade && path !== undefined && request.headers.origin)
      upgrade(path, request, socket, head);
    else socket.end('HTTP/1.1 403 Forbidden\r\nconnection: close\r\n\r\n');
  });
  return {
    url: `${origin}${prefix.toString()}`,
    close: () => server.close().closeAllConnections(),
  };
}
