import type { Gender } from '@v/body-plan';
import { GENDERS, memo, meshUses } from '@v/resolver/internal';
import type { Survey } from '../survey/survey.js';
import type { Fault } from './rule.js';

const ADJECTIVES = { female: 'feminine', male: 'masculine' } as const;

export const genderAdjective = (gender: Gender): string => ADJECTIVES[gender];

const cache = new WeakMap<Survey, readonly Gender[]>();

/** The genders that have a mesh in the mod which the other gender does not draw. */
function gendersWithMeshes({ looks, files }: Survey): Gender[] {
  const [female, male] = GENDERS.map((gender) => {
    const uses = meshUses(looks.filter(({ state }) => state.gender === gender));
    return new Set(uses.map(({ component }) => component.geometry));
  });
  const hasOwn = (drawn: Set<string>, other: Set<string>): boolean =>
    [...drawn].some((path) => !other.has(path));
  // A mesh that is shipped, or named in an `.xl` file, counts even if no item reaches it.
  const paths = [...files.paths('mesh'), ...files.xlPaths.filter((path) => path.endsWith('.mesh'))];
  const names = (token: string): boolean => paths.some((path) => path.includes(token));
  return [
    ...(hasOwn(female, male) || names('pwa') ? (['female'] as const) : []),
    ...(hasOwn(male, female) || names('pma') ? (['male'] as const) : []),
  ];
}

/**
 * A fault that shows only on a gender for which the mod has no mesh at all. Many mods are meant for
 * one gender, so it becomes a warning with `fix`.
 */
export function unlessOneGender(
  survey: Survey,
  fault: Fault,
  fix: (meant: Gender) => string,
): Fault {
  const [meant, other] = memo(cache, survey, () => gendersWithMeshes(survey));
  const { looks = [] } = fault;
  if (!meant || other || looks.length === 0 || looks.some(({ state }) => state.gender === meant))
    return fault;
  const message = `${fault.message} The mod has meshes for a ${ADJECTIVES[meant]} V only.`;
  return { ...fault, message, fix: fix(meant), severity: fault.severity ?? 'warning' };
}
