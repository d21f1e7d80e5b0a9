import type { Work } from '../work.js';

/** Things kept by key from one update to the next, and released once an update leaves them out. */
export class Pool {
  readonly #kept = new Map<string, unknown>();

  /** The caller's keys say what kind of thing each is. */
  find<Thing>(key: string): Thing | undefined {
    return this.#kept.get(key) as Thing | undefined;
  }

  keep<Thing>(key: string, thing: Thing): Thing {
    this.#kept.set(key, thing);
    return thing;
  }

  /** Releases everything whose key is not in `used`. */
  sweep(used: ReadonlySet<string>): void {
    for (const [key, thing] of this.#kept) {
      if (used.has(key)) continue;
      this.#kept.delete(key);
      (thing as { dispose?: () => void } | undefined)?.dispose?.();
    }
  }
}

/** One update's use of a pool. */
export class Claim {
  readonly keys = new Set<string>();
  readonly #pool: Pool;

  constructor(pool: Pool) {
    this.#pool = pool;
  }

  take<Thing>(key: string, make: () => Thing): Thing {
    this.keys.add(key);
    return this.#pool.find<Thing>(key) ?? this.#pool.keep(key, make());
  }

  /** Like `take`, for a thing that is made in steps. */
  *takeSlowly<Thing>(key: string, make: () => Work<Thing>): Work<Thing> {
    this.keys.add(key);
    return this.#pool.find<Thing>(key) ?? this.#pool.keep(key, yield* make());
  }
}
