import { SignedDistance } from '../../geometry/signed-distance.js';
import { boundsOf } from '../../geometry/spatial-order.js';
import { geometryFault, weld } from '../../geometry/surface.js';
import { Vector } from '../../geometry/vector.js';
import type { Triangles } from '../../layers.js';
import { type BodyRole, RegistrationError } from './registration-error.js';
import { type CoarserGraph, coarsen, meshGraph } from '../../geometry/surface-graph.js';

/** The distances between the nodes that place the limbs, and those that follow the skin. */
export const COARSE_SPACING = 0.06;
export const FINE_SPACING = 0.02;
/** The longest side of a body's box lies between these, in metres. */
const SIZES = [0.1, 4];

/** One mesh of a body, in metres, with its left and right along X. */
export interface BodySurface extends Triangles {
  /** Two numbers for each vertex. They guide the match where both bodies have the same layout. */
  readonly uvs?: Float32Array;
  /** Where its joints are bound. Those that both bodies name guide the match. */
  readonly joints?: readonly { readonly name: string; readonly position: ArrayLike<number> }[];
}

/** A body's meshes as one surface that faces outwards, sampled at two spacings. */
export interface Body {
  readonly meshes: readonly BodySurface[];
  readonly skin: SignedDistance;
  /** Its seeds are vertices of `skin`. */
  readonly fine: CoarserGraph;
  /** Its seeds are nodes of `fine`. */
  readonly coarse: CoarserGraph;
}

/** Six times the volume that the triangles enclose: negative when they face inwards. */
function signedVolume(positions: Float32Array, triangles: Uint32Array): number {
  const centre = new Vector().set(0, 0, 0);
  const count = positions.length / 3;
  for (let vertex = 0; vertex < count; vertex++) centre.addFrom(positions, vertex, 1 / count);
  const normal = new Vector();
  let volume = 0;
  for (let triangle = 0; triangle < triangles.length / 3; triangle++) {
    normal.face(positions, triangles, triangle);
    volume += normal.dotAt(positions, triangles[3 * triangle]) - normal.dot(centre);
  }
  return volume;
}

export function prepareBody(meshes: readonly BodySurface[], role: BodyRole): Body {
  const fault = meshes.map(geometryFault).find(Boolean);
  if (fault) {
    throw new RegistrationError('bad-body', `The ${role} body is damaged: ${fault}.`, role);
  }
  const surface = weld(meshes);
  const { positions, triangles } = surface;
  if (triangles.length === 0) {
    throw new RegistrationError('bad-body', `The ${role} body has no triangles.`, role);
  }
  const bounds = boundsOf(positions);
  const size = Math.max(...[0, 1, 2].map((axis) => bounds[axis + 3] - bounds[axis]));
  if (size < SIZES[0] || size > SIZES[1]) {
    throw new RegistrationError(
      'body-units',
      `The ${role} body is ${Number(size.toPrecision(3))} m across, so it is probably not in metres. Scale it, and apply the scale.`,
      role,
    );
  }
  if (signedVolume(positions, triangles) < 0) triangles.reverse();
  const skin = new SignedDistance(surface);
  const fine = coarsen(meshGraph(positions, skin.normals, triangles), FINE_SPACING);
  return { meshes, skin, fine, coarse: coarsen(fine, COARSE_SPACING) };
}
