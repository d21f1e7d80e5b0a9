import { connectedComponents } from '@v/fit/internal';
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

  const firsts = new Map<object, number>();
  const links = members.flatMap((member, at) =>
    keysOf(member).flatMap((key) => {
      if (!firsts.has(key)) firsts.set(key, at);
      return [firsts.get(key)!, at];
    }),
  );
  const labels = connectedComponents(members.length, links, 2);
  const groups = groupBy([...members.keys()], (at) => labels[at]);
  return [...groups.values()].map((group) => group.map((at) => members[at]));
}
