/** Ends a chain. */
export const NO_ROW = -1;

/**
 * Finds rows of a table by 32 bits of their hash, with no object per row. It stores no keys, so the
 * caller compares each row that a chain offers. The row added last comes first.
 */
export class HashChains {
  // Both hold row + 1, so that fresh zeroed memory means "no row".
  readonly #heads: Int32Array;
  readonly #links: Int32Array;

  constructor(rowCount: number) {
    // Up to four rows a bucket: a small table of heads stays in the processor's cache.
    this.#heads = new Int32Array(2 ** Math.max(0, Math.ceil(Math.log2(rowCount + 1)) - 2));
    this.#links = new Int32Array(rowCount);
  }

  /** Adds `count` rows, `stride` bytes apart and each opening with its hash, last row first. */
  addRows(table: DataView, start: number, stride: number, count: number, firstRow = 0): void {
    const heads = this.#heads;
    const links = this.#links;
    const mask = heads.length - 1;
    for (let row = count - 1; row >= 0; row--) {
      const bucket = table.getInt32(start + row * stride, true) & mask;
      links[firstRow + row] = heads[bucket];
      heads[bucket] = firstRow + row + 1;
    }
  }

  first(hash: number): number {
    return this.#heads[hash & (this.#heads.length - 1)] - 1;
  }

  next(row: number): number {
    return this.#links[row] - 1;
  }
}
