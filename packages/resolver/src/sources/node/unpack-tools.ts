import { closeSync, openSync, readSync, unlinkSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Scratch, UnpackTools } from '../download/unpacking.js';
import { attempt } from './disk.js';

const unused = new FinalizationRegistry<number>(closeSync);

/** A temporary file that is unlinked at once, so that it goes however the process ends. */
function temporaryFile(): Scratch {
  const path = join(tmpdir(), `vbody-${crypto.randomUUID()}`);
  const descriptor = attempt(tmpdir(), () => openSync(path, 'wx+', 0o600));
  unlinkSync(path);
  const scratch: Scratch = {
    write(offset, bytes) {
      for (let done = 0; done < bytes.length;) {
        const rest = bytes.subarray(done);
        done += attempt(tmpdir(), () => writeSync(descriptor, rest, 0, rest.length, offset + done));
      }
    },
    read(offset, length) {
      const bytes = new Uint8Array(length);
      const count = attempt(tmpdir(), () => readSync(descriptor, bytes, 0, length, offset));
      return bytes.subarray(0, count);
    },
  };
  unused.register(scratch, descriptor);
  return scratch;
}

export const nodeUnpackTools: UnpackTools = {
  libarchive: async () => (await import('libarchive-wasm')).default.libarchiveWasm(),
  scratch: temporaryFile,
};
