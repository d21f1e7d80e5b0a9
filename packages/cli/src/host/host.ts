import {
  type Call,
  type EngineServer,
  MAX_UPLOAD_BYTES,
  serveEngine,
  type Sources,
} from '@v/bench/engine';
import { fromWire } from '@v/bench/wire';
import { type WebSocket, WebSocketServer } from 'ws';
import { type Loopback, serveLoopback } from '../serve/loopback.js';
import { serveRoomFiles } from './room-files.js';

const UNSUPPORTED_DATA = 1003;

export interface Host extends Loopback {
  /** Tells every open page that files have changed. */
  announceChange(): void;
}

/**
 * Serves the fitting room. A page names records, choices and depot paths, never files, so it can
 * reach nothing but the resources of the mounted sources.
 */
export async function startHost(sources: Sources, port?: number): Promise<Host> {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_UPLOAD_BYTES });
  const pages = new Set<EngineServer>();

  function welcome(socket: WebSocket): void {
    const page = serveEngine(sources, (bytes) => socket.send(bytes));
    pages.add(page);
    socket.binaryType = 'arraybuffer';
    socket.on('error', () => socket.terminate());
    socket.on('close', () => {
      pages.delete(page);
      page.close();
    });
    socket.on('message', async (data) => {
      try {
        await page.answer(fromWire<Call>(data as ArrayBuffer));
      } catch {
        socket.close(UNSUPPORTED_DATA);
      }
    });
  }

  const server = await serveLoopback(serveRoomFiles(), port, (path, request, socket, head) => {
    if (path === 'engine') sockets.handleUpgrade(request, socket, head, welcome);
    else socket.destroy();
  });
  return {
    url: server.url,
    announceChange: () => pages.forEach((page) => page.announceChange()),
    close() {
      for (const socket of sockets.clients) socket.terminate();
      server.close();
    },
  };
}
