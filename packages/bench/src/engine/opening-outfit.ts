import type { ItemEntry } from '@v/resolver';

const EVERYDAY_AREAS = ['OuterChest', 'InnerChest', 'Legs', 'Feet'];

/** The areas whose clothes would lie over a mod that has items in just one area. */
const COVERED_BY: Readonly<Record<string, readonly string[]>> = {
  InnerChest: ['OuterChest'],
  Outfit: ['OuterChest', 'InnerChest', 'Legs'],
};

function firstByArea(items: readonly (ItemEntry | undefined)[]): Map<string, string> {
  const byArea = new Map<string, string>();
  for (const item of items) if (item && !byArea.has(item.area)) byArea.set(item.area, item.record);
  return byArea;
}

/** Clothes for a V whom nobody has dressed: the preferred items, then the game's first for each everyday area. */
export function everydayOutfit(
  items: readonly ItemEntry[],
  preferred: readonly string[],
): string[] {
  const candidates = [
    ...preferred.map((record) => items.find((item) => item.record === record)),
    ...EVERYDAY_AREAS.map((area) => items.find((item) => item.area === area && !item.mod)),
  ];
  return [...firstByArea(candidates).values()];
}

/** `wear` with a mod's first item in each of its areas, and nothing over them. Unchanged if it has one on. */
export function withModOn(
  wear: readonly string[],
  items: readonly ItemEntry[],
  mod: string,
): readonly string[] {
  const own = items.filter((item) => item.mod === mod);
  if (own.length === 0 || own.some(({ record }) => wear.includes(record))) return wear;
  const byArea = firstByArea(own);
  const cleared = [...byArea.keys(), ...(byArea.size === 1 ? (COVERED_BY[own[0].area] ?? []) : [])];
  const stays = (record: string): boolean =>
    !cleared.includes(items.find((item) => item.record === record)?.area ?? '');
  return [...wear.filter(stays), ...byArea.values()];
}
