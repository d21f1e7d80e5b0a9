import type { Rig } from '@v/formats';
import { transformAt } from '@v/formats/internal';
import { compose, createTransform, type Transform } from './transform.js';

/** One of a rig's poses, each joint in its parent's space. */
export const localPose = (rig: Rig, pose: Float32Array): Transform[] =>
  rig.jointNames.map((_, joint) => createTransform(transformAt(pose, joint)));

/** One of a rig's poses in model space. */
export function modelPose(rig: Rig, pose: Float32Array): Transform[] {
  const transforms = localPose(rig, pose);
  rig.parents.forEach((parent, joint) => {
    if (parent >= 0) compose(transforms[joint], transforms[parent], transforms[joint]);
  });
  return transforms;
}

/** The pose that meshes are bound in. */
export const bindPoseOf = (rig: Rig): Float32Array => rig.aPose ?? rig.referencePose;
