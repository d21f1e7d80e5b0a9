// The changes that the user tries on a part, with no file edited.
import type { Look } from '../engine/api.js';
import type { Room } from './room.js';

export const NO_WHAT_IFS = { whatIf: {}, ignoreSupport: [] } as const;

/** The ids of the parts that have one. */
export const whatIfParts = ({ whatIf = {}, ignoreSupport = [] }: Look): string[] => [
  ...new Set([...Object.keys(whatIf), ...ignoreSupport]),
];

/** Those that change the V on show. */
export const whatIfsInUse = ({ shown, parts }: Room): string[] =>
  whatIfParts(shown?.look ?? {}).filter((key) =>
    parts.some(({ id, owner }) => key === id || key === owner),
  );

/** Such as `the prefix t2_ and no size tag`. Empty for a part that is as its files have it. */
export function describeWhatIf({ whatIf = {}, ignoreSupport = [] }: Look, id: string): string {
  const { prefix, sizeTag } = Object.hasOwn(whatIf, id) ? whatIf[id] : {};
  return new Intl.ListFormat('en-GB').format([
    ...(prefix === undefined ? [] : [prefix ? `the prefix ${prefix}_` : 'no prefix']),
    ...(sizeTag === undefined ? [] : [sizeTag ? `the tag ${sizeTag}` : 'no size tag']),
    ...(ignoreSupport.includes(id) ? ['no support data'] : []),
  ]);
}
