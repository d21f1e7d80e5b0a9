import type { Surface } from './surface.js';
import { Vector } from './vector.js';

const before = new Vector();
const after = new Vector();

/**
 * How the surface round each vertex rotated on its way to `moved`, as a quaternion of any length.
 * Rotating the authored normals, rather than computing new ones, keeps hard edges.
 */
export function vertexRotations(
  { positions, triangles }: Surface,
  moved: Float32Array,
): Float32Array {
  const rotations = new Float32Array((4 * positions.length) / 3);
  for (let corner = 0, triangle = 0; corner < triangles.length; triangle++) {
    const { x, y, z } = before.face(positions, triangles, triangle);
    const { x: toX, y: toY, z: toZ } = after.face(moved, triangles, triangle);
    const scale = 1 / (Math.sqrt(toX * toX + toY * toY + toZ * toZ) + 1e-30);
    const turnX = scale * (y * toZ - z * toY);
    const turnY = scale * (z * toX - x * toZ);
    const turnZ = scale * (x * toY - y * toX);
    const turnW = scale * (x * toX + y * toY + z * toZ) + Math.sqrt(x * x + y * y + z * z);
    for (const end = corner + 3; corner < end; corner++) {
      const at = 4 * triangles[corner];
      rotations[at] += turnX;
      rotations[at + 1] += turnY;
      rotations[at + 2] += turnZ;
      rotations[at + 3] += turnW;
    }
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
    const x = rotations[4 * welded[vertex]];
    const y = rotations[4 * welded[vertex] + 1];
    const z = rotations[4 * welded[vertex] + 2];
    const w = rotations[4 * welded[vertex] + 3];
    const squared = x * x + y * y + z * z;
    if (w < 1e-14 || squared < 1e-12 * w * w) continue;
    const scale = 2 / (squared + w * w);
    const sweptX = scale * (y * vectors[at + 2] - z * vectors[at + 1]);
    const sweptY = scale * (z * vectors[at] - x * vectors[at + 2]);
    const sweptZ = scale * (x * vectors[at + 1] - y * vectors[at]);
    turned[at] += w * sweptX + y * sweptZ - z * sweptY;
    turned[at + 1] += w * sweptY + z * sweptX - x * sweptZ;
    turned[at + 2] += w * sweptZ + x * sweptY - y * sweptX;
  }
  return turned;
}

/** Unit normals of counter-clockwise triangles, weighted by area. +Z where a vertex has none. */
export function vertexNormals(positions: Float32Array, triangles: Uint32Array): Float32Array {
  const normals = new Float32Array(positions.length);
  for (let triangle = 0; triangle < triangles.length / 3; triangle++) {
    after.face(positions, triangles, triangle).addToCorners(normals, triangles, triangle);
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
