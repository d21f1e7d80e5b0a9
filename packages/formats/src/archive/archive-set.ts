import type { Archive } from './archive.js';
import { HashChains, NO_ROW } from './hash-chains.js';

export interface ArchiveHit {
  /** Position in the set. */
  readonly archive: number;
  readonly entry: number;
}

/** One lookup over many archives, in constant time, whether or not their indexes are sorted. */
export class ArchiveSet {
  readonly #archives: readonly Archive[];
  /** Each archive's first row, and the row count after them. */
  readonly #firstRows = [0];
  readonly #chains: HashChains;

  constructor(archives: readonly Archive[]) {
    this.#archives = archives;
    let rows = 0;
    for (const archive of archives) this.#firstRows.push((rows += archive.fileCount));
    this.#chains = new HashChains(rows);
    for (let position = archives.length - 1; position >= 0; position--) {
      archives[position].addTo(this.#chains, this.#firstRows[position]);
    }
  }

  /** The archives that hold `hash`, in order. Of a hash that one repeats, the first entry counts. */
  find(hash: bigint, most = Infinity): ArchiveHit[] {
    const hits: ArchiveHit[] = [];
    let row = this.#chains.first(Number(BigInt.asIntN(32, hash)));
    for (; row !== NO_ROW && hits.length < most; row = this.#chains.next(row)) {
      const archive = this.#archiveOf(row);
      const entry = row - this.#firstRows[archive];
      if (this.#archives[archive].hashAt(entry) === hash && hits.at(-1)?.archive !== archive) {
        hits.push({ archive, entry });
      }
    }
    return hits;
  }

  #archiveOf(row: number): number {
    let low = 0;
    for (let high = this.#archives.length; high - low > 1;) {
      const middle = (low + high) >>> 1;
      if (this.#firstRows[middle] <= row) low = middle;
      else high = middle;
    }
    return low;
  }
}
