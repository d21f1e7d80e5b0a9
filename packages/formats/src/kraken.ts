import { decompress as decompressWithOoz } from 'ooz-wasm';
import type { Decompress } from './read-options.js';

/** A Kraken decoder for `ReadOptions`. It needs `ooz-wasm`, which is GPL-3.0-or-later. */
export const decompress: Decompress = decompressWithOoz;
