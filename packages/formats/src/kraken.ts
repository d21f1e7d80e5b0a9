import { loadOoz } from './kraken/load-ooz.js';
import type { Decompress } from './read-options.js';

const ooz = await loadOoz();
let decoder: Decompress | undefined = ooz.decompress;

/**
 * A Kraken decoder for `ReadOptions`. It needs `ooz-wasm`, which is GPL-3.0-or-later.
 *
 * A corrupt stream can wreck that decoder's heap, and with it every later stream. So an instance
 * that has failed is dropped, and a stream is blamed only when it fails on a fresh one.
 */
export const decompress: Decompress = (stream, size) => {
  if (!ooz.createDecoder) return ooz.decompress(stream, size);
  try {
    if (decoder) return decoder(stream, size);
  } catch {
    decoder = undefined;
  }
  const fresh = ooz.createDecoder();
  const bytes = fresh(stream, size);
  decoder = fresh;
  return bytes;
};
