import { PlanError } from '../plan-error.js';

/**
 * 64 bits, of which bit i draws chunk i. It is text, `0x` and 16 hex digits, because real masks
 * do not fit a JSON number.
 */
export type ChunkMask = string;

export const FULL_CHUNK_MASK: ChunkMask = '0xffffffffffffffff';
export const EMPTY_CHUNK_MASK: ChunkMask = '0x0000000000000000';

/** A mask from its bits, or from decimal or hex text. */
export function toChunkMask(bits: bigint | string): ChunkMask {
  if (typeof bits === 'string' && !/^(\d+|0x[\da-f]+)$/i.test(bits)) {
    throw new PlanError('bad-chunk-mask', `"${bits}" is not a chunk mask`);
  }
  return `0x${BigInt.asUintN(64, BigInt(bits)).toString(16).padStart(16, '0')}`;
}

export function chunkBits(chunks: readonly number[]): bigint {
  let bits = 0n;
  for (const chunk of chunks) if (chunk >= 0 && chunk < 64) bits |= 1n << BigInt(chunk);
  return bits;
}

/** Chunks past the 64th have no bit of their own, and follow the last. */
export function hasChunk(mask: ChunkMask, chunk: number): boolean {
  return (BigInt(mask) & chunkBits([Math.min(chunk, 63)])) !== 0n;
}
