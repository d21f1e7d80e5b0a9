import { encodeText } from '../bytes/text.js';

export const TWEAKDB_MAGIC = 0x0bb1db47;
export const TWEAK_NAMES_MAGIC = 0x0bb1db57;
export const BLOB_VERSION = 8;
export const PARSER_VERSION = 4;
export const TYPE_ROW_BYTES = 20;
/** A flat's key and a record are both an id and 32 bits more. */
export const ID_ROW_BYTES = 12;

const RECORD_TYPE_SEED = 0x5eedba5e;
const rotate = (value: number, bits: number): number => (value << bits) | (value >>> (32 - bits));

/** MurmurHash3 (x86, 32 bits). */
export function murmur3(text: string, seed: number): number {
  const bytes = encodeText(text);
  let hash = seed;
  for (let at = 0; at < bytes.length; at += 4) {
    const word = bytes.subarray(at, at + 4).reduceRight((sum, byte) => (sum << 8) | byte, 0);
    hash ^= Math.imul(rotate(Math.imul(word, 0xcc9e2d51), 15), 0x1b873593);
    if (at + 4 <= bytes.length) hash = (Math.imul(rotate(hash, 13), 5) + 0xe6546b64) | 0;
  }
  hash ^= bytes.length;
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/** How the database spells a record type, such as `Clothing`. */
export const recordTypeHash = (type: string): number => murmur3(type, RECORD_TYPE_SEED);
