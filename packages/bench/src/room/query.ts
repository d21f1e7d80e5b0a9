import { messageOf } from '../ui/wording.js';

export interface Answer<T> {
  /** The latest value, which is an older question's while `current` is false. */
  readonly value?: T;
  readonly error?: string;
  readonly current: boolean;
}

/** One question at a time to the engine, asked only when a panel needs the answer. */
export class Query<T> {
  #last: { key?: string; value?: T; error?: string } = {};
  #asking = false;

  /** `settled` must lead to `get` being called again, if the answer is still needed. */
  constructor(private readonly settled: () => void) {}

  get asking(): boolean {
    return this.#asking;
  }

  /** The latest answer, without asking for a newer one. */
  peek(key: string): Answer<T> {
    const current = key === this.#last.key;
    return { value: this.#last.value, error: current ? this.#last.error : undefined, current };
  }

  get(key: string, ask: () => Promise<T>): Answer<T> {
    if (key !== this.#last.key && !this.#asking) void this.#ask(key, ask);
    return this.peek(key);
  }

  async #ask(key: string, ask: () => Promise<T>): Promise<void> {
    this.#asking = true;
    try {
      this.#last = { key, value: await ask() };
    } catch (error) {
      this.#last = { key, error: messageOf(error) };
    }
    this.#asking = false;
    this.settled();
  }
}
