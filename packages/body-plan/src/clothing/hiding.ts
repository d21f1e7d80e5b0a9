import type { Reason } from '../reason.js';
import type { Area } from './areas.js';
import { hasTag, type WornItem } from './item.js';

interface Hider {
  readonly by: WornItem;
  readonly reason: Reason;
}

type Hiders = ReadonlyMap<WornItem, readonly Hider[]>;

export const taggedBy = ({ id }: WornItem, tag: string): Reason => ({
  code: 'hide-tag',
  item: id,
  tag,
  message: `${id} is tagged ${tag}`,
});

export const coveredBy = ({ id }: WornItem): Reason => ({
  code: 'under-clothing',
  item: id,
  message: `${id} is worn over it`,
});

function hidersFor(item: WornItem, items: readonly WornItem[], areas: readonly Area[]): Hider[] {
  const area = areas.find(({ name }) => name === item.area);
  const hiders: Hider[] = [];
  if (!area) return hiders;
  for (const by of items) {
    if (by.area === item.area) continue;
    const tag = area.hiddenBy.find((name) => hasTag(by, name));
    if (tag) {
      hiders.push({ by, reason: taggedBy(by, tag) });
    } else if (by.area === area.under) {
      hiders.push({ by, reason: coveredBy(by) });
    }
  }
  return hiders;
}

/** The first open item in a ring of hiders that nothing outside the ring can still hide. */
function ringWinner(open: ReadonlySet<WornItem>, hiders: Hiders): WornItem | undefined {
  const hidersOf = (item: WornItem): Set<WornItem> => {
    const found = new Set([item]);
    for (const next of found) {
      for (const { by } of hiders.get(next) ?? []) if (open.has(by)) found.add(by);
    }
    return found;
  };
  return [...open].find((item) => [...hidersOf(item)].every((by) => hidersOf(by).has(item)));
}

/**
 * Why each hidden item is hidden. Only visible items hide others, so this is a fixed point.
 * `items` must be in area order, which breaks rings.
 */
export function settleHiding(
  items: readonly WornItem[],
  areas: readonly Area[],
): Map<WornItem, Reason> {
  const hiders: Hiders = new Map(items.map((item) => [item, hidersFor(item, items, areas)]));
  const hidden = new Map<WornItem, Reason>();
  const open = new Set<WornItem>();
  for (const [item, own] of hiders) {
    if (own.length) open.add(item);
    // A save also marks what a tag hid, so its flag counts only where no tag explains it.
    else if (item.hidden) hidden.set(item, { code: 'player-hid', message: 'the player hid it' });
  }
  while (open.size) {
    const before = open.size;
    for (const item of open) {
      const live = hiders.get(item)?.filter(({ by }) => !hidden.has(by)) ?? [];
      const certain = live.find(({ by }) => !open.has(by));
      if (certain) hidden.set(item, certain.reason);
      if (certain || !live.length) open.delete(item);
    }
    if (open.size === before) open.delete(ringWinner(open, hiders) ?? [...open][0]);
  }
  return hidden;
}
