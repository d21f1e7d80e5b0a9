import { FormatError } from '@v/formats';

/** Of file bytes whose decoded form is kept. What is in use is kept whatever its size. */
const BUDGET_BYTES = 512 * 2 ** 20;
/** What a decoded file takes, however small it is. */
const ENTRY_BYTES = 8192;

interface Entry {
  value?: Promise<unknown>;
  bytes: number;
  lastUse: number;
}

/** Decoded files, under keys that change with their content, so it outlives a reopened game. */
export class DecodeCache {
  /** The longest unused first. */
  readonly #entries = new Map<string, Entry>();
  #clock = 0;
  /** The clock when each of the last two mounts began. */
  #mounts = [0, 0];
  #bytes = 0;

  has(key: string): boolean {
    return this.#entries.has(key);
  }

  /** `make` calls `weigh` with the size of what it reads. */
  get<Value>(
    key: string,
    make: (weigh: (bytes: number) => void) => Promise<Value>,
  ): Promise<Value> {
    const entry = this.#entries.get(key) ?? { bytes: 0, lastUse: 0 };
    this.#entries.delete(key);
    this.#entries.set(key, entry);
    entry.lastUse = ++this.#clock;
    if (!entry.value) {
      const isKept = (): boolean => this.#entries.get(key) === entry;
      const weigh = (bytes: number): void => {
        entry.bytes += bytes;
        if (isKept()) this.#bytes += bytes;
      };
      weigh(ENTRY_BYTES);
      entry.value = make(weigh);
      // Bad bytes stay bad, but a disk may answer next time.
      entry.value.catch(
        (error) => error instanceof FormatError || !isKept() || this.#forget(key, entry),
      );
    }
    return entry.value as Promise<Value>;
  }

  /**
   * Forgets what the last two mounts did not use, which includes every older version of a file.
   * Two, because a mount of a half-saved mod may get no further than its error.
   */
  beginMount(): void {
    const [beforeLast, last] = this.#mounts;
    if (this.#clock === last) return;
    for (const [key, entry] of this.#entries) {
      if (entry.lastUse <= beforeLast) this.#forget(key, entry);
    }
    this.#mounts = [last, this.#clock];
  }

  /** Runs a job, then forgets the longest unused entries that the job did not touch. */
  async trimAfter<Result>(job: () => Promise<Result>): Promise<Result> {
    const start = this.#clock;
    try {
      return await job();
    } finally {
      this.trim(BUDGET_BYTES, start);
    }
  }

  /** Forgets the longest unused entries until the rest fit, but none used after `keepAfter`. */
  trim(budgetBytes: number, keepAfter = Infinity): void {
    for (const [key, entry] of this.#entries) {
      if (this.#bytes <= budgetBytes || entry.lastUse > keepAfter) return;
      this.#forget(key, entry);
    }
  }

  #forget(key: string, { bytes }: Entry): void {
    this.#entries.delete(key);
    this.#bytes -= bytes;
  }
}
