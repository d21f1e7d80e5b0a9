import { groupBy } from '@v/resolver/internal';
import type { Garment } from '../inputs/garments.js';

/**
 * Splits garments into groups that are refitted as one, so that layers stay in order. Items in
 * several areas can all be worn at once. In one area, only the parts of one look can.
 */
export function wornTogether<Member extends { readonly garment: Garment }>(
  members: readonly Member[],
): Member[][] {
  const looksOf = ({ garment }: Member): object[] => garment.uses.map(({ look }) => look);
  const areas = new Set(
    members.flatMap(({ garment }) => garment.uses.map(({ look }) => look.area)),
  );
  const keysOf = (member: Member): object[] =>
    areas.size > 1 && member.garment.uses.length > 0 ? [areas] : looksOf(member);

  // Union-find, over the members and the looks that they share.
  const parents = new Map<object, object>();
  const rootOf = (node: object): object => (parents.has(node) ? rootOf(parents.get(node)!) : node);
  for (const member of members) {
    for (const key of keysOf(member)) {
      const [own, other] = [rootOf(member), rootOf(key)];
      if (own !== other) parents.set(other, own);
    }
  }
  return [...groupBy(members, rootOf).values()];
}
