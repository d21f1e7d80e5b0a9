import type { Unchecked } from '../report/report.js';

/** What the files at hand cannot decide, each thing once. */
export class UncheckedList {
  readonly #entries = new Map<string, Unchecked>();

  add(kind: Unchecked['kind'], name: string): void {
    this.#entries.set(`${kind} ${name}`, { kind, name });
  }

  toArray(): Unchecked[] {
    return [...this.#entries.values()];
  }
}
