import type { Surface } from './surface.js';
import { Vector } from './vector.js';

const before = new Vector();
const after = new Vector();
const turn = new Vector();
const swept = new Vector();

/**
 * How the surface round each vertex rotated on its way to `moved`: the axis, times the tangent of
 * half the angle. Rotating the authored normals, rather than computing new ones, keeps hard edges.
 */
export function vertexRotations(
  { positions, triangles }: Surface,
  moved: Float32Array,
): Float32Array {
  const rotations = new Float32Array(positions.length);
  const weights = new Float32Array(positions.length / 3);
  for (let triangle = 0; triangle < triangles.length / 3; triangle++) {
    before.face(positions, triangles, triangle);
    after.face(moved, triangles, triangle).normalize();
    turn.cross(before, after);
    const weight = before.length() + before.dot(after);
    for (let k = 0; k < 3; k++) {
      const vertex = triangles[3 * triangle + k];
      turn.addTo(rotations, vertex, 1);
      weights[vertex] += weight;
    }
  }
  for (let vertex = 0; vertex < weights.length; vertex++) {
    turn.load(rotations, vertex).scale(weights[vertex] > 1e-14 ? 1 / weights[vertex] : 0);
    turn.store(rotations, vertex);
  }
  return rotations;
}

/** A rotated copy of one chunk's normals or tangents. A fourth component is kept. */
export function rotateVectors(
  vectors: Float32Array,
  welded: Uint32Array,
  rotations: Float32Array,
): Float32Array {
  const turned = vectors.slice();
  const width = vectors.length / welded.length;
  if (width !== 3 && width !== 4) return turned;
  for (let vertex = 0, at = 0; vertex < welded.length; vertex++, at += width) {
    turn.load(rotations, welded[vertex]);
    const squared = turn.dot(turn);
    if (squared < 1e-12) continue;
    before.set(vectors[at], vectors[at + 1], vectors[at + 2]);
    swept.cross(turn, before);
    after.cross(turn, swept).step(after, swept, 1);
    after.step(before, after, 2 / (1 + squared));
    turned[at] = after.x;
    turned[at + 1] = after.y;
    turned[at + 2] = after.z;
  }
  return turned;
}

/** Unit normals of counter-clockwise triangles, weighted by area. +Z where a vertex has none. */
export function vertexNormals(positions: Float32Array, triangles: Uint32Array): Float32Array {
  const normals = new Float32Array(positions.length);
  for (let triangle = 0; triangle < triangles.length / 3; triangle++) {
    after.face(positions, triangles, triangle);
    for (let k = 0; k < 3; k++) after.addTo(normals, triangles[3 * triangle + k], 1);
  }
  for (let vertex = 0; vertex < normals.length / 3; vertex++) {
    if (after.load(normals, vertex).length() === 0) after.z = 1;
    after.normalize().store(normals, vertex);
  }
  return normals;
}

/** A third of the area of each triangle round each vertex. */
export function vertexAreas(positions: Float32Array, triangles: Uint32Array): Float32Array {
  const areas = new Float32Array(positions.length / 3);
  const face = new Vector();
  for (let triangle = 0; triangle < triangles.length / 3; triangle++) {
    const share = face.face(positions, triangles, triangle).length() / 6;
    for (let k = 0; k < 3; k++) areas[triangles[3 * triangle + k]] += share;
  }
  return areas;
}
