import { ByteReader } from '../bytes/byte-reader.js';
import { decompressKark, decompressKraken, isKark, karkSize } from '../bytes/kark.js';
import { FormatError } from '../errors.js';
import type { ReadOptions } from '../read-options.js';

const BLOCK_BYTES = 256 * 1024;
/** Room for some 300,000 records' names. Those of millions of flats follow, and are not needed. */
const LEADING_BLOCKS = 64;
const STORED_BLOCK = 0x40;
const HAS_CHECKSUM = 0x80;
const SIZE_BITS = 0x3ffff;

/** The first blocks of a `KARK` buffer, which has more. No block depends on a later one. */
export function decompressBlocks(
  kark: Uint8Array,
  count: number,
  options: ReadOptions,
): Uint8Array {
  const stream = new ByteReader(kark.subarray(8), options.file);
  for (let block = 0; block < count; block++) {
    const [isStored, hasChecksum] = [stream.u8() & STORED_BLOCK, stream.u8() & HAS_CHECKSUM];
    if (isStored) {
      stream.skip(BLOCK_BYTES);
      continue;
    }
    const size = ((stream.u8() << 16) | (stream.u8() << 8) | stream.u8()) & SIZE_BITS;
    // With every bit set, one byte fills the block.
    stream.skip(size === SIZE_BITS ? 1 : size + 1 + (hasChecksum ? 3 : 0));
  }
  return decompressKraken(stream.data.subarray(0, stream.offset), count * BLOCK_BYTES, options);
}

function readRecordNames(bytes: Uint8Array, options: ReadOptions): string[] {
  const file = new ByteReader(bytes, options.file);
  // The magic, a version, then counts of records, flats and queries. Records come first.
  const [, version, recordCount] = Array.from({ length: 5 }, () => file.u32());
  if (version !== 1) file.fail('unknown-format', 'not a list of TweakDB names', 4);
  return Array.from({ length: file.fits(recordCount, 2) }, () => file.text(Math.abs(file.vlq())));
}

/** The record names in `tweakdb.str`, or in `tweakdbstr.kark` as Cyber Engine Tweaks ships it. */
export function readTweakNames(bytes: Uint8Array, options: ReadOptions = {}): string[] {
  if (karkSize(bytes) > LEADING_BLOCKS * BLOCK_BYTES) {
    try {
      return readRecordNames(decompressBlocks(bytes, LEADING_BLOCKS, options), options);
    } catch (error) {
      // The records run on past those blocks.
      if (!(error instanceof FormatError)) throw error;
    }
  }
  return readRecordNames(isKark(bytes) ? decompressKark(bytes, options) : bytes, options);
}
