import { memo } from '../memo.js';

/** Lists by key, both in order of first appearance. */
export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) memo(groups, keyOf(item), () => []).push(item);
  return groups;
}

export const unique = <Item>(items: Iterable<Item>): Item[] => [...new Set(items)];

/** The first item of each key. */
export const uniqueBy = <Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item[] =>
  Array.from(groupBy(items, keyOf).values(), ([first]) => first);
