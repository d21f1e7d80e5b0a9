import { FormatError } from '../errors.js';
import type { ReadOptions } from '../read-options.js';
import { ByteReader } from './byte-reader.js';
import { hasMagic } from './text.js';

/** The most that one compressed buffer may expand to. An 8K BC7 texture takes 85 MiB. */
export const MAX_BUFFER_BYTES = 512 * 2 ** 20;

const KARK_HEADER_BYTES = 8;
const BLOCK_BYTES = 256 * 1024;
/** A block that repeats one byte is the smallest there is. */
const SMALLEST_BLOCK_BYTES = 6;

/** Decodes a bare Kraken stream, which lies at `offset` in the file, to `size` bytes. */
export function decompressKraken(
  stream: Uint8Array,
  size: number,
  { file, decompress }: ReadOptions = {},
  offset?: number,
): Uint8Array {
  const position = { file, offset };
  if (size > MAX_BUFFER_BYTES) {
    const reason = `a buffer of ${size} bytes is over the limit of ${MAX_BUFFER_BYTES}`;
    throw new FormatError('limit', reason, position);
  }
  if (size === 0) return new Uint8Array();
  if (Math.floor(size / BLOCK_BYTES) * SMALLEST_BLOCK_BYTES > stream.length) {
    const reason = `${stream.length} compressed bytes cannot expand to ${size}`;
    throw new FormatError('corrupt', reason, position);
  }
  if (!decompress) {
    const reason = "a buffer is compressed: pass `decompress`, such as '@v/formats/kraken' exports";
    throw new FormatError('unsupported', reason, position);
  }
  try {
    const bytes = decompress(stream, size);
    if (bytes.length === size) return bytes;
  } catch {
    // Decoders throw errors of their own kinds, which say nothing about the file.
  }
  throw new FormatError('corrupt', 'a Kraken stream does not decode', position);
}

/** Whether `stored` opens with the header of a compressed buffer or archive segment. */
export const isKark = (stored: Uint8Array): boolean =>
  stored.length >= KARK_HEADER_BYTES && hasMagic(stored, 'KARK');

/** The decompressed size that a `KARK` header states; 0 if there is no such header. */
export const karkSize = (stored: Uint8Array): number =>
  isKark(stored) ? new ByteReader(stored, undefined, 4).u32() : 0;

/** Decodes `KARK`, a size and a Kraken stream. That size overrules any table's. */
export function decompressKark(
  stored: Uint8Array,
  options: ReadOptions = {},
  offset?: number,
): Uint8Array {
  if (!isKark(stored)) {
    const position = { file: options.file, offset };
    throw new FormatError('corrupt', 'a compressed buffer has no KARK header', position);
  }
  return decompressKraken(stored.subarray(KARK_HEADER_BYTES), karkSize(stored), options, offset);
}
