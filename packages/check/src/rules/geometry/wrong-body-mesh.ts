import type { Gender } from '@v/body-plan';
import type { Mesh } from '@v/formats';
import { GENDERS } from '@v/resolver';
import { JOINT_HEIGHTS } from '../../game-facts.js';
import { followsJoint, jointPosition } from '../../geometry.js';
import { genderAdjective } from '../one-gender.js';
import { componentPlace } from '../places.js';
import type { Rule } from '../rule.js';

/** In metres. */
const SAME_JOINT = 0.002;
/** The head lies alike on both, so what follows only it suits either. */
const HEAD_JOINT = /head|neck|face/i;

/** The body whose bind pose a mesh has, if its joints say. */
function boundFor(mesh: Mesh): Gender | undefined {
  const landmarks = mesh.jointNames.flatMap((name, joint) => {
    const heights = JOINT_HEIGHTS.get(name);
    return heights ? { heights, height: jointPosition(mesh, joint)[2] } : [];
  });
  if (landmarks.length === 0) return undefined;
  return GENDERS.find((gender) =>
    landmarks.every(({ heights, height }) => Math.abs(heights[gender] - height) < SAME_JOINT),
  );
}

export const wrongBodyMesh: Rule = {
  code: 'wrong-body-mesh',
  severity: 'warning',
  summary: "A mesh is drawn on one gender and bound to the other's skeleton.",
  fix: 'Make a mesh for that body with vbody refit and put p{gender}a in the path, or keep the item to one gender.',
  *find(survey) {
    for (const worn of survey.wornMeshes) {
      const gender = boundFor(worn.mesh);
      const looks = worn.looks.filter(({ state }) => state.gender !== gender);
      if (
        !gender ||
        looks.length === 0 ||
        !followsJoint(worn.mesh, worn.chunks, (joint) => !HEAD_JOINT.test(joint))
      )
        continue;
      const name = worn.component.geometry;
      const message = `${name} is bound to the ${genderAdjective(gender)} skeleton, and is distorted on the other.`;
      yield { ...componentPlace(worn, 'mesh'), name, looks, message };
    }
  },
};
