import type { QsTransform } from './graph.js';

/** Floats in a packed transform: translation xyz, rotation xyzw, scale xyz. */
export const TRANSFORM_FLOATS = 10;

/** A `.rig`, in game space. Poses hold one packed transform per joint, in its parent's space. */
export interface Rig {
  readonly jointNames: readonly string[];
  /** -1 for a root. A parent always comes before its children. */
  readonly parents: Int16Array;
  /** What a joint holds when nothing keys it. Meshes are not bound in this pose. */
  readonly referencePose: Float32Array;
  /** The pose that meshes are modelled in. */
  readonly aPose?: Float32Array;
  readonly trackNames: readonly string[];
  readonly referenceTracks: Float32Array;
}

/** One joint of a packed pose. */
export function transformAt(pose: Float32Array, joint: number): QsTransform {
  const [x, y, z, i, j, k, r, sx, sy, sz] = pose.subarray(joint * TRANSFORM_FLOATS);
  return { translation: [x, y, z], rotation: [i, j, k, r], scale: [sx, sy, sz] };
}

/** A pose as a `Rig` holds it. */
export const packPose = (transforms: readonly QsTransform[]): Float32Array =>
  Float32Array.from(
    transforms.flatMap(({ translation, rotation, scale }) => [
      ...translation,
      ...rotation,
      ...scale,
    ]),
  );
