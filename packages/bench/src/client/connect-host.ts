import { type Call, type DroppedFile, MAX_UPLOAD_BYTES } from '../engine/api.js';
import { sizeOf, withBytes } from '../engine/drops/snapshot.js';
import { toWire } from '../wire.js';
import { createEngineClient, type EngineClient } from './engine-client.js';

/** Room for the files' names, beside their bytes. */
const HEAD_BYTES = 2 ** 24;

function toUpload(files: readonly DroppedFile[]): Promise<DroppedFile[]> {
  if (sizeOf(files) + HEAD_BYTES <= MAX_UPLOAD_BYTES) return withBytes(files);
  throw new Error('That is over 1 GiB. Start vbody view with --mod or --game to use it in place.');
}

/** A session in the `vbody view` that served this page. */
export function connectHost(): EngineClient {
  const socket = new WebSocket(new URL('engine', location.href).href.replace(/^http/, 'ws'));
  socket.binaryType = 'arraybuffer';
  const open = new Promise((resolve) => socket.addEventListener('open', resolve));
  return createEngineClient(({ receive, lose }) => {
    socket.addEventListener('message', ({ data }) => receive(data));
    socket.addEventListener('close', () =>
      lose('vbody view has stopped. Run it again, and open the address that it prints.'),
    );
    return {
      async send(call: Call) {
        const args =
          call.method === 'add' ? [await toUpload(call.args[0] as DroppedFile[])] : call.args;
        if (socket.readyState === WebSocket.CONNECTING) await open;
        socket.send(toWire({ ...call, args }));
      },
      close: () => socket.close(),
    };
  });
}
