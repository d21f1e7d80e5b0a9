import type { ItemEntry } from '@v/resolver';
import { groupBy } from '@v/resolver/internal';

/** By record: what tells an item from the others of its label. */
export type Variants = ReadonlyMap<string, string>;

const wordsOf = (record: string): string[] => record.match(/\d+|\p{L}+|./gsu) ?? [];

/** Mods often give every variant one label, so the end of the record's name has to tell them apart. */
export function findVariants(items: readonly ItemEntry[]): Variants {
  const variants = new Map<string, string>();
  for (const alike of groupBy(items, ({ label }) => label).values()) {
    if (alike.length < 2) continue;
    const names = alike.map(({ record }) => wordsOf(record));
    const differs = names[0].findIndex((word, at) => names.some((name) => name[at] !== word));
    const shared = differs < 0 ? names[0].length : differs;
    alike.forEach(({ record }, at) => {
      const variant = names[at].slice(shared).join('').replaceAll('_', ' ').trim();
      if (variant) variants.set(record, variant);
    });
  }
  return variants;
}
