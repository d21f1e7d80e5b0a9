/** Remembers what `make` returns for each key, or its one result when it takes none. */
export function once<Key extends [] | [string], Value>(
  make: (...key: Key) => Value,
): (...key: Key) => Value {
  const made = new Map<string | undefined, Value>();
  return (...key) => {
    if (!made.has(key[0])) made.set(key[0], make(...key));
    return made.get(key[0])!;
  };
}
