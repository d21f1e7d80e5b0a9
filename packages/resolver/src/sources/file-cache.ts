import type { SourceFile } from './files.js';

interface Cached {
  readonly stamp: string;
  readonly value: unknown;
}

/** What one mount has parsed. The next mount takes over whatever is still there and unchanged. */
export class FileCache {
  readonly #entries = new Map<string, Cached>();
  readonly #earlier?: ReadonlyMap<string, Cached>;

  constructor(earlier?: FileCache) {
    this.#earlier = earlier && earlier.#entries;
  }

  /** `parse` must be the same for the same file. A failure is not kept. */
  async get<Value>(file: SourceFile, parse: () => Promise<Value>): Promise<Value> {
    const stamp = file.stamp();
    let cached = this.#earlier?.get(file.location);
    if (cached?.stamp !== stamp) cached = { stamp, value: await parse() };
    this.#entries.set(file.location, cached);
    return cached.value as Value;
  }
}
