import type { ByteReader } from '../bytes/byte-reader.js';

const MIN_MATCH = 4;
const EXTENDED = 15;

function readLength(block: ByteReader, nibble: number): number {
  let length = nibble;
  for (let byte = nibble === EXTENDED ? 0xff : 0; byte === 0xff; length += byte) byte = block.u8();
  return length;
}

/** Fills `out` from a bare LZ4 block. Unlike the decoders on npm, it checks every bound. */
export function decodeLz4Block(block: ByteReader, out: Uint8Array): void {
  let at = 0;
  while (block.remaining > 0) {
    const token = block.u8();
    const literals = readLength(block, token >> 4);
    if (at + literals > out.length) break;
    for (let from = block.skip(literals); from < block.offset;) out[at++] = block.data[from++];
    if (block.remaining === 0) {
      if (at === out.length) return;
      break;
    }
    const distance = block.u16();
    const end = at + readLength(block, token & EXTENDED) + MIN_MATCH;
    if (distance === 0 || distance > at || end > out.length) break;
    // A match may overlap its own output, so it goes byte by byte.
    for (; at < end; at++) out[at] = out[at - distance];
  }
  block.fail('corrupt', 'a compressed chunk does not decode');
}
