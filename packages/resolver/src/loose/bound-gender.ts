import type { Gender, Note, Part } from '@v/body-plan';
import type { Mesh } from '@v/formats';
import type { Assets } from '../load/assets.js';

/** Heights in the game's two bind poses, in metres. The head's joints lie alike in both. */
const JOINT_HEIGHTS: ReadonlyMap<string, Readonly<Record<Gender, number>>> = new Map([
  ['Hips', { female: 1.013, male: 0.951 }],
  ['Spine', { female: 1.082, male: 1.051 }],
  ['Spine1', { female: 1.16, male: 1.125 }],
  ['Spine2', { female: 1.247, male: 1.218 }],
  ['Spine3', { female: 1.364, male: 1.334 }],
  ['Neck', { female: 1.509, male: 1.493 }],
  ['Shoulder', { female: 1.492, male: 1.474 }],
  ['Arm', { female: 1.477, male: 1.463 }],
  ['ForeArm', { female: 1.286, male: 1.238 }],
  ['Hand', { female: 1.143, male: 1.086 }],
  ['UpLeg', { female: 1.013, male: 0.951 }],
  ['Leg', { female: 0.584, male: 0.512 }],
  ['Foot', { female: 0.118, male: 0.093 }],
]);
/** Metres. Less than half of the least difference in the table. */
const SAME_HEIGHT = 0.005;

const BODIES: Readonly<Record<Gender, string>> = { female: 'feminine', male: 'masculine' };

/** The height of a joint: that of the point which its inverse bind matrix takes to the origin. */
function heightOf(
  { inverseBindMatrices }: Pick<Mesh, 'inverseBindMatrices'>,
  joint: number,
): number {
  const m = inverseBindMatrices.subarray(16 * joint, 16 * joint + 16);
  return -(m[8] * m[12] + m[9] * m[13] + m[10] * m[14]) / (m[8] ** 2 + m[9] ** 2 + m[10] ** 2);
}

const mostOf = (votes: readonly (Gender | undefined)[], among = 0): Gender | undefined => {
  const [female, male] = (['female', 'male'] as const).map(
    (gender) => votes.filter((vote) => vote === gender).length,
  );
  if (female === male || Math.max(female, male) <= among / 2) return undefined;
  return female > male ? 'female' : 'male';
};

/** The body that a mesh was made for, if most of its joints lie where that body's do. */
export function boundGender(
  mesh: Pick<Mesh, 'jointNames' | 'inverseBindMatrices'>,
): Gender | undefined {
  const votes = mesh.jointNames.flatMap((name, joint) => {
    const heights = JOINT_HEIGHTS.get(name.replace(/^(Left|Right)/, ''));
    if (!heights) return [];
    const isAt = (gender: Gender): boolean =>
      Math.abs(heights[gender] - heightOf(mesh, joint)) < SAME_HEIGHT;
    return [(['female', 'male'] as const).find(isAt)];
  });
  return mostOf(votes, votes.length);
}

function genderOfPart({ id }: Part, { parts }: Pick<Assets, 'parts'>): Gender | undefined {
  const mesh = parts.get(id)?.mesh;
  return mesh && boundGender(mesh);
}

/** The gender of the body among some parts, or else that of most of them. */
export function genderOfParts(
  parts: readonly Part[],
  assets: Pick<Assets, 'parts'>,
): Gender | undefined {
  const of = (some: readonly Part[]): Gender | undefined =>
    mostOf(some.map((part) => genderOfPart(part, assets)));
  return of(parts.filter(({ layer }) => layer === 'body')) ?? of(parts);
}

/** A note for each part that was made for the other body. */
export function otherBodyNotes(
  parts: readonly Part[],
  assets: Pick<Assets, 'parts'>,
  wornOn: Gender,
): Note[] {
  return parts.flatMap((part): Note[] => {
    const gender = genderOfPart(part, assets);
    if (!gender || gender === wornOn) return [];
    const message = `${part.component} is bound to the ${BODIES[gender]} skeleton and worn on the ${BODIES[wornOn]} body, so it fits badly and is distorted in a pose. vbody refit can carry it over.`;
    return [{ code: 'other-body', gender, part: part.id, message }];
  });
}

export function genderNote(gender: Gender): Note {
  const message = `The files are bound to the ${BODIES[gender]} skeleton, so they are posed on that one.`;
  return { code: 'gender-from-binds', gender, message };
}
