import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { UsageError } from '../failure.js';
import { type Handler, respond } from '../serve/loopback.js';

const TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript'],
  ['.css', 'text/css'],
  ['.svg', 'image/svg+xml'],
  ['.woff2', 'font/woff2'],
]);

const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "connect-src 'self' data:",
  "frame-ancestors 'none'",
].join('; ');

/** Serves the built room from memory, so that no request ever names a file on disk. */
export function serveRoomFiles(): Handler {
  const folder = fileURLToPath(new URL('room', import.meta.url));
  if (!existsSync(folder)) {
    throw new UsageError('this vbody was built without the fitting room; run "pnpm run build"');
  }
  const files = new Map(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]),
  );
  return (path, request, response) => {
    const name = path || 'index.html';
    const body = request.method === 'GET' && files.get(name);
    if (!body) return respond(response, 404, 'text/plain', 'Not found.');
    response.setHeader('content-security-policy', POLICY);
    respond(response, 200, TYPES.get(extname(name)) ?? 'application/octet-stream', body);
  };
}
