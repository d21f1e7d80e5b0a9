import { decompress as shared } from 'ooz-wasm';
import { createKrakenDecoder } from './kraken/ooz-decoder.js';
import type { Decompress } from './read-options.js';

/** The package exports one shared instance and no way to make another, so Node reads its file. */
function readInstalledScript(): string {
  const { createRequire } = process.getBuiltinModule('node:module');
  const { readFileSync } = process.getBuiltinModule('node:fs');
  const { dirname, join } = process.getBuiltinModule('node:path');
  const index = createRequire(import.meta.url).resolve('ooz-wasm');
  return readFileSync(join(dirname(index), 'build', 'ooz.js'), 'utf8');
}

/**
 * A Kraken decoder for `ReadOptions`. It needs `ooz-wasm`, which is GPL-3.0-or-later. In Node it
 * outlives a corrupt stream; for the same in a browser, use `createKrakenDecoder`.
 */
export const decompress: Decompress = globalThis.process?.versions?.node
  ? createKrakenDecoder(readInstalledScript, shared)
  : shared;
