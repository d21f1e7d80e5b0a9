import { geometryFault, weld } from '../../geometry/surface.js';
import { Vector } from '../../geometry/vector.js';
import type { Triangles } from '../../layers.js';
import { SignedDistance } from '../../geometry/signed-distance.js';
import { type BodyRole, RegistrationError } from './registration-error.js';

/** One mesh of a body, in metres, with its left and right along X. */
export type BodySurface = Triangles;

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

/** A body's meshes as one surface that faces outwards. */
export function joinBody(surfaces: readonly BodySurface[], role: BodyRole): SignedDistance {
  const fault = surfaces.map(geometryFault).find(Boolean);
  if (fault)
    throw new RegistrationError('bad-body', `The ${role} body is damaged: ${fault}.`, role);
  const surface = weld(surfaces);
  const { positions, triangles } = surface;
  if (triangles.length === 0) {
    throw new RegistrationError('bad-body', `The ${role} body has no triangles.`, role);
  }
  if (signedVolume(positions, triangles) < 0) triangles.reverse();
  return new SignedDistance(surface);
}
