/** A set of small whole numbers that is quick to go through in order, however few it holds. */
export class BitSet {
  private readonly words: Int32Array;

  constructor(size: number) {
    this.words = new Int32Array((size >> 5) + 1);
  }

  add(value: number): void {
    this.words[value >> 5] |= 1 << value;
  }

  /** Removes and returns the least value that is `from` or more, or gives -1. */
  take(from: number): number {
    const { words } = this;
    for (let at = from >> 5, mask = -1 << from; at < words.length; at++, mask = -1) {
      const bits = words[at] & mask;
      if (bits === 0) continue;
      const lowest = bits & -bits;
      words[at] ^= lowest;
      return 32 * at + 31 - Math.clz32(lowest);
    }
    return -1;
  }
}
