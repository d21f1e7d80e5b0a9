// Stands in for `@v/formats/kraken` in the bundle, where no ooz-wasm is installed beside it.
import { readFileSync } from 'node:fs';
import type { Decompress } from '@v/formats';
import { createKrakenDecoder } from '@v/formats/internal';

export const decompress: Decompress = createKrakenDecoder(() =>
  readFileSync(new URL('ooz.txt', import.meta.url), 'utf8'),
);
