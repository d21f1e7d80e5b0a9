import type { Gender } from '@v/body-plan';
import type { Mesh } from '@v/formats';
import { JOINT_HEIGHTS } from '../../game-facts.js';
import { GENDERS } from '../../survey/states.js';
import type { Rule } from '../rule.js';
import { followsJoint, jointPosition, wornShapes } from '../shapes.js';
import { componentPlace } from '../places.js';

/** In metres. */
const SAME_JOINT = 0.002;
const BODIES = { female: 'feminine', male: 'masculine' };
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
  fix: 'Use a mesh made for that body, with p{gender}a in its path, or keep the item to one gender.',
  *find(survey) {
    for (const worn of wornShapes(survey)) {
      const gender = boundFor(worn.mesh);
      const looks = worn.looks.filter(({ state }) => state.gender !== gender);
      if (
        !gender ||
        looks.length === 0 ||
        !followsJoint(worn.mesh, worn.chunks, (joint) => !HEAD_JOINT.test(joint))
      )
        continue;
      const name = worn.component.geometry;
      const message = `${name} is bound to the ${BODIES[gender]} skeleton, and is distorted on the other.`;
      yield { ...componentPlace(worn, 'mesh'), name, looks, message };
    }
  },
};
