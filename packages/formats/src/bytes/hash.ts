import { encodeText } from './text.js';

const halves = new Uint32Array(2);
const whole = new BigUint64Array(halves.buffer);
const scratch = new Uint8Array(1024);
const encoder = new TextEncoder();

/** UTF-8 of `text`, valid until the next call. Hashing a path then allocates almost nothing. */
function borrowBytes(text: string): Uint8Array {
  if (text.length * 3 > scratch.length) return encodeText(text);
  return scratch.subarray(0, encoder.encodeInto(text, scratch).written);
}

/** FNV-1a 64 of bytes, or of text as UTF-8. */
export function fnv1a64(input: string | Uint8Array): bigint {
  const bytes = typeof input === 'string' ? borrowBytes(input) : input;
  // The prime is 2^40 + 0x1b3, so the product splits into 32-bit halves with no BigInt per byte.
  let low = 0x84222325 | 0;
  let high = 0xcbf29ce4 | 0;
  for (let index = 0; index < bytes.length; index++) {
    low ^= bytes[index];
    const carry = ((low >>> 16) * 0x1b3 + (((low & 0xffff) * 0x1b3) >>> 16)) >>> 16;
    high = (Math.imul(high, 0x1b3) + (low << 8) + carry) | 0;
    low = Math.imul(low, 0x1b3);
  }
  halves[0] = low;
  halves[1] = high;
  return whole[0];
}

/** The 32-bit hash that a CR2W name table stores. */
export function nameHash(name: string): number {
  if (name === '' || name === 'None') return 0;
  const hash = fnv1a64(name);
  return Number((hash >> 32n) ^ (hash & 0xffffffffn));
}

let crcTable: Int32Array | undefined;

/** zlib's CRC-32 of bytes, or of text as UTF-8. Pass an earlier result as `seed` to continue it. */
export function crc32(input: string | Uint8Array, seed = 0): number {
  const table = (crcTable ??= Int32Array.from({ length: 256 }, (_, byte) => {
    let value = byte;
    for (let bit = 0; bit < 8; bit++) value = (value >>> 1) ^ (value & 1 ? 0xedb88320 : 0);
    return value;
  }));
  const bytes = typeof input === 'string' ? borrowBytes(input) : input;
  let crc = ~seed;
  for (let index = 0; index < bytes.length; index++) {
    crc = table[(crc ^ bytes[index]) & 0xff] ^ (crc >>> 8);
  }
  return ~crc >>> 0;
}
