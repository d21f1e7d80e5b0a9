/** Remembers the values asked for most recently. */
export class Recent<Value> {
  private readonly entries = new Map<string, Value>();
  private readonly capacity: number;

  constructor(capacity: number) {
    this.capacity = capacity;
  }

  get(key: string, make: () => Value): Value {
    const value = this.entries.get(key) ?? make();
    // A map keeps insertion order, so the first entry is the one unused for longest.
    this.entries.delete(key);
    this.entries.set(key, value);
    if (this.entries.size > this.capacity) this.entries.delete(this.entries.keys().next().value!);
    return value;
  }
}
