// Stands in for `@v/formats/kraken` in the bundle, where no ooz-wasm is installed beside it.
import { readFileSync } from 'node:fs';
import { type Decompress, createKrakenDecoder } from '@v/formats';

export const decompress: Decompress = createKrakenDecoder(() =>
  readFileSync(new URL('ooz.txt', import.meta.url), 'utf8'),
);
