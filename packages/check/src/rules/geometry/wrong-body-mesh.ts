import { boundGender } from '@v/resolver/internal';
import { followsJoint } from '../../geometry.js';
import { genderAdjective } from '../one-gender.js';
import { componentPlace } from '../places.js';
import type { Rule } from '../rule.js';

/** The head lies alike on both, so what follows only it suits either. */
const HEAD_JOINT = /head|neck|face/i;

export const wrongBodyMesh: Rule = {
  code: 'wrong-body-mesh',
  severity: 'warning',
  summary: "A mesh is drawn on one gender and bound to the other's skeleton.",
  fix: 'Make a mesh for that body with vbody refit and put p{gender}a in the path, or keep the item to one gender.',
  *find(survey) {
    for (const worn of survey.wornMeshes) {
      const gender = boundGender(worn.mesh);
      const looks = worn.looks.filter(({ state }) => state.gender !== gender);
      if (
        !gender ||
        looks.length === 0 ||
        !followsJoint(worn.mesh, worn.chunks, (joint) => !HEAD_JOINT.test(joint))
      )
        continue;
      const name = worn.component.geometry;
      const message = `${name} is bound to the ${genderAdjective(gender)} skeleton, and is distorted on the other.`;
      yield { ...componentPlace(worn, 'mesh'), name, cause: gender, looks, message };
    }
  },
};
