import type { Note } from '@v/body-plan';
import type { FigurePart } from '../figure/figure.js';
import type { GraphConventions } from '../graph/scope.js';

export interface PoserOptions {
  /**
   * What moves the joints that no clip keys. `graph` (the default) runs the deformation graph
   * where there is one. `ancestor` and `nearest` force its fallbacks: the joint's driven ancestor,
   * or the nearest segment of the main rig.
   */
  readonly helpers?: 'graph' | 'ancestor' | 'nearest';
  readonly conventions?: GraphConventions;
}

export interface ClipInfo {
  readonly name: string;
  /** Seconds. */
  readonly duration: number;
}

/** Poses one skeleton. It serves every figure with the same `skeleton.key`. */
export interface Poser {
  readonly clips: readonly ClipInfo[];
  /** The clip to play when the user picks none. */
  readonly idle: string | undefined;
  /** Each skeleton joint in the current pose: 16 column-major floats, in model space. */
  readonly matrices: Float32Array;
  /** What the graphs hold that could not be run. */
  readonly notes: readonly Note[];
  /**
   * Poses at any time of a clip, without allocating. `idle` names the figure's own idle. Time wraps
   * past the clip's end. `null` gives
   * the bind pose, which is also where a poser starts. Throws a `RigError` for an unknown clip.
   */
  pose(clip: string | null, seconds?: number): void;
  /**
   * Poses the main joints as given, and solves the helper joints from them. `localPose` is laid out
   * as `toLocalPose` gives it, and only its first `mainJointCount` joints are read.
   */
  poseJoints(localPose: Float32Array): void;
  /**
   * The matrices that skin a part in the current pose, 16 floats for each of its binding's joints.
   * In the bind pose they are exactly the identity.
   */
  skinMatrices(part: Pick<FigurePart, 'binding'>, target?: Float32Array): Float32Array;
}
