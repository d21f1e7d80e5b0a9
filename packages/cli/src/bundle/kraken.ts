// Stands in for `@v/formats/kraken` in the bundle, so that only a run that needs the decoder pays.
import { readFileSync } from 'node:fs';
import { createKrakenDecoder, type Decompress } from '@v/formats';

export const decompress: Decompress = createKrakenDecoder(
  () => new WebAssembly.Module(readFileSync(new URL('ooz.wasm', import.meta.url))),
);
