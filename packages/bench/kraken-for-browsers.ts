// Stands in for `@v/formats/kraken`, whose decoder in a browser does not outlive a corrupt stream.
import type { Decompress } from '@v/formats';
import { createKrakenDecoder } from '@v/formats/internal';
import script from './node_modules/ooz-wasm/build/ooz.js?raw';

export const decompress: Decompress = createKrakenDecoder(() => script);
