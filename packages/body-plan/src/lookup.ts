/** Keys come from users' files, so `constructor` must not find the prototype's. */
export function lookup<T>(table: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

/** Orders by code unit, so that no locale can change a plan. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Those of `known` that differ from `name` in letter case alone. */
export function sameButForCase(name: string, known: readonly string[]): string[] {
  return known.filter((one) => one !== name && one.toLowerCase() === name.toLowerCase());
}
