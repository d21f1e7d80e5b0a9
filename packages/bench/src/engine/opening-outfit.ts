import type { ItemEntry } from '@v/resolver';

const EVERYDAY_AREAS = ['OuterChest', 'InnerChest', 'Legs', 'Feet'];

/**
 * Clothes for a V whom nobody has dressed: the first item of each mod that was named, then the
 * preferred items, then the game's first for each everyday area that is still bare.
 */
export function openingOutfit(
  items: readonly ItemEntry[],
  mods: readonly string[],
  preferred: readonly string[],
): string[] {
  const byArea = new Map<string, string>();
  const candidates = [
    ...mods.toReversed().map((name) => items.find((item) => item.mod === name)),
    ...preferred.map((record) => items.find((item) => item.record === record)),
    ...EVERYDAY_AREAS.map((area) => items.find((item) => item.area === area && !item.mod)),
  ];
  for (const item of candidates) {
    if (item && !byArea.has(item.area)) byArea.set(item.area, item.record);
  }
  return [...byArea.values()];
}
