import { TRANSFORM_FLOATS } from '@v/formats/internal';
import { normalizeRotation } from '../math/in-place.js';
import {
  createTransform,
  matrixAt,
  relativeTo,
  type Transform,
  transformOfMatrix,
} from '../math/transform.js';
import type { Skeleton } from '../skeleton/skeleton.js';

/**
 * A pose as a scene graph takes it: per joint, translation xyz, rotation xyzw and scale xyz in
 * its parent's space. `matrices` is a poser's, or the skeleton's `rest`.
 */
export function toLocalPose({ parents }: Skeleton, matrices: Float32Array): Float32Array {
  const models = Array.from(parents, (_, joint) => transformOfMatrix(matrixAt(matrices, joint)));
  const pose = new Float32Array(parents.length * TRANSFORM_FLOATS);
  const scratch = createTransform();
  models.forEach((model, joint) => {
    const local = parents[joint] < 0 ? model : relativeTo(scratch, models[parents[joint]], model);
    pose.set(local.translation, joint * TRANSFORM_FLOATS);
    pose.set(local.rotation, joint * TRANSFORM_FLOATS + 3);
    pose.set(local.scale, joint * TRANSFORM_FLOATS + 7);
  });
  return pose;
}

/** Copies one joint out of such a pose. */
export function readTransform(out: Transform, pose: Float32Array, joint: number): void {
  const at = joint * TRANSFORM_FLOATS;
  for (let axis = 0; axis < 3; axis++) {
    out.translation[axis] = pose[at + axis];
    out.scale[axis] = pose[at + 7 + axis];
  }
  for (let axis = 0; axis < 4; axis++) out.rotation[axis] = pose[at + 3 + axis];
  normalizeRotation(out.rotation, out.rotation);
}
