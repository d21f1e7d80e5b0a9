// What a mesh's name says by the modders' convention, for one that no item leads to.
import type { Gender } from '@v/body-plan';
import { BASE_BODY_TAG } from '@v/resolver/internal';

/** The `w` or `m` of `pwa`, `ma` and the like, as a word of a path. */
const GENDER_LETTER = /(?<=(?:^|[\\_])p?)[wm](?=a[\\_.])/gi;

export function namedGender(path: string): Gender | undefined {
  const letter = path.match(GENDER_LETTER)?.at(-1)?.toLowerCase();
  return letter ? (letter === 'w' ? 'female' : 'male') : undefined;
}

export const withGender = (path: string, gender: Gender | undefined): string =>
  gender ? path.replace(GENDER_LETTER, gender === 'female' ? 'w' : 'm') : path;

/** The text around the body's tag, in the paths of a base body's mesh and its refits. */
export type Family = readonly [before: string, after: string];

/** The families that these paths start, the most specific first. */
export function familiesOf(paths: readonly string[]): Family[] {
  const families = paths.flatMap((path): Family[] => {
    const at = path.lastIndexOf(BASE_BODY_TAG);
    return at < 0 ? [] : [[path.slice(0, at), path.slice(at + BASE_BODY_TAG.length)]];
  });
  return families.sort((a, b) => b.join('').length - a.join('').length);
}

export function tagIn([before, after]: Family, path: string): string | undefined {
  const tag = path.slice(before.length, -after.length);
  return before + tag + after === path && /^[\w-]+$/.test(tag) ? tag : undefined;
}
