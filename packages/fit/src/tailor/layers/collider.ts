import type { Bvh } from '../../geometry/bvh.js';
import type { Probes } from './probes.js';

/** A pose slides layers over each other by up to this, in metres. Further means another limb. */
export const SLIDE = 0.16;

/** A layer in one pose. */
export interface Posed {
  /** It holds the posed positions. */
  readonly bvh: Bvh;
  /** By vertex, the unit direction out of the body. */
  readonly outward: Float32Array;
  /** By vertex, the signed distance from the skin. */
  readonly distances: Float32Array;
}

/** The body or a garment, as the search for contacts sees it. */
export interface Collider {
  readonly probes: Probes;
  /** Pose 0 is the rest pose. A layer that is not skinned has no other. */
  readonly poses: readonly Posed[];
  /** 1 for a vertex that makes no contact: one in a cap, or masked skin. */
  readonly ignored: Uint8Array;
}
