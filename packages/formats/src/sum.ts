export const sum = <T>(items: readonly T[] = [], size: (item: T) => number): number =>
  items.reduce((total, item) => total + size(item), 0);
