import type { Reason } from '../reason.js';
import type { Area } from './areas.js';
import { hasTag, type WornItem } from './item.js';

interface Threat {
  readonly by: WornItem;
  readonly reason: Reason;
}

type Threats = ReadonlyMap<WornItem, readonly Threat[]>;

function threatsTo(item: WornItem, items: readonly WornItem[], areas: readonly Area[]): Threat[] {
  const area = areas.find(({ name }) => name === item.area);
  const threats: Threat[] = [];
  if (!area) return threats;
  for (const by of items) {
    if (by.area === item.area) continue;
    const tag = area.hiddenBy.find((name) => hasTag(by, name));
    if (tag) {
      threats.push({ by, reason: { code: 'hide-tag', message: `${by.id} is tagged ${tag}` } });
    } else if (by.area === area.under) {
      threats.push({ by, reason: { code: 'under-clothing', message: `${by.id} is worn over it` } });
    }
  }
  return threats;
}

/** The first open item in a ring of hiders that nothing outside the ring can still hide. */
function ringWinner(open: ReadonlySet<WornItem>, threats: Threats): WornItem | undefined {
  const hidersOf = (item: WornItem): Set<WornItem> => {
    const found = new Set([item]);
    for (const next of found) {
      for (const { by } of threats.get(next) ?? []) if (open.has(by)) found.add(by);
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
  const threats: Threats = new Map(items.map((item) => [item, threatsTo(item, items, areas)]));
  const hidden = new Map<WornItem, Reason>();
  const open = new Set<WornItem>();
  for (const [item, own] of threats) {
    if (own.length) open.add(item);
    // A save also marks what a tag hid, so its flag counts only where no tag explains it.
    else if (item.hidden) hidden.set(item, { code: 'player-hid', message: 'the player hid it' });
  }
  while (open.size) {
    const before = open.size;
    for (const item of open) {
      const live = threats.get(item)?.filter(({ by }) => !hidden.has(by)) ?? [];
      const certain = live.find(({ by }) => !open.has(by));
      if (certain) hidden.set(item, certain.reason);
      if (certain || !live.length) open.delete(item);
    }
    if (open.size === before) open.delete(ringWinner(open, threats) ?? [...open][0]);
  }
  return hidden;
}
