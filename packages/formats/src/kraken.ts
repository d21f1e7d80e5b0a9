import { loadOoz } from './kraken/load-ooz.js';
import type { Decompress } from './read-options.js';

/** A Kraken decoder for `ReadOptions`. It needs `ooz-wasm`, which is GPL-3.0-or-later. */
export const decompress: Decompress = await loadOoz();
