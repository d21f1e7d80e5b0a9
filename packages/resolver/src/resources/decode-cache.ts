import { FormatError } from '@v/formats';

/** Of file bytes whose decoded form is kept. What is in use is kept whatever its size. */
const BUDGET_BYTES = 512 * 2 ** 20;
const ENTRY_BYTES = 1024;

interface Entry {
  readonly value: Promise<unknown>;
  bytes: number;
  lastUse: number;
}

/** Decoded files, under keys that change with their content, so it outlives a reopened game. */
export class DecodeCache {
  readonly #entries = new Map<string, Entry>();
  #clock = 0;
  /** The clock when each of the last two mounts began. */
  #mounts = [0, 0];

  has(key: string): boolean {
    return this.#entries.has(key);
  }

  /** `make` calls `weigh` with the size of what it reads. */
  get<Value>(
    key: string,
    make: (weigh: (bytes: number) => void) => Promise<Value>,
  ): Promise<Value> {
    let entry = this.#entries.get(key);
    if (!entry) {
      const size = { bytes: ENTRY_BYTES, lastUse: 0 };
      entry = Object.assign(size, { value: make((bytes) => (size.bytes += bytes)) });
      this.#entries.set(key, entry);
      // Bad bytes stay bad, but a disk may answer next time.
      entry.value.catch((error) => error instanceof FormatError || this.#entries.delete(key));
    }
    entry.lastUse = ++this.#clock;
    return entry.value as Promise<Value>;
  }

  /**
   * Forgets what the last two mounts did not use, which includes every older version of a file.
   * Two, because a mount of a half-saved mod may get no further than its error.
   */
  beginMount(): void {
    const [beforeLast, last] = this.#mounts;
    if (this.#clock === last) return;
    for (const [key, { lastUse }] of this.#entries) {
      if (lastUse <= beforeLast) this.#entries.delete(key);
    }
    this.#mounts = [last, this.#clock];
  }

  /** Runs a job, then forgets the longest unused entries that the job did not touch. */
  async trimAfter<Result>(job: () => Promise<Result>): Promise<Result> {
    const start = this.#clock;
    try {
      return await job();
    } finally {
      this.#trim(start);
    }
  }

  #trim(keepAfter: number): void {
    let bytes = 0;
    for (const entry of this.#entries.values()) bytes += entry.bytes;
    if (bytes <= BUDGET_BYTES) return;
    for (const [key, entry] of [...this.#entries].sort(([, a], [, b]) => a.lastUse - b.lastUse)) {
      if (bytes <= BUDGET_BYTES || entry.lastUse > keepAfter) return;
      this.#entries.delete(key);
      bytes -= entry.bytes;
    }
  }
}
