import { SignedDistance } from '../../geometry/signed-distance.js';
import type { VertexTransforms } from '../../geometry/skinning.js';
import type { Collider } from './collider.js';
import { Probes } from './probes.js';

/** The skin, which never moves, and which tells inside from outside. */
export interface Body extends Collider {
  /** Parallel to `poses`. Their triangles are in the same order. */
  readonly fields: readonly SignedDistance[];
}

/** `masked` flags the vertices that are not drawn. */
export function bodyOf(
  rest: SignedDistance,
  masked: Uint8Array,
  transforms: readonly VertexTransforms[],
): Body {
  const { positions } = rest.surface;
  const posed = transforms.map(
    (pose) => new SignedDistance({ ...rest.surface, positions: pose.points(positions) }, rest),
  );
  const fields = [rest, ...posed];
  const distances = new Float32Array(masked.length);
  return {
    fields,
    probes: new Probes([positions], new Uint32Array(0)),
    poses: fields.map(({ bvh, normals }) => ({ bvh, outward: normals, distances })),
    ignored: masked,
  };
}
