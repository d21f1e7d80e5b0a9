import { boundsOf } from '../../geometry/spatial-order.js';
import type { Surface } from '../../geometry/surface.js';
import { Vector } from '../../geometry/vector.js';
import { connectedComponents } from '../components.js';
import { rotate, RotationFit } from '../rotation.js';

/** A separate piece whose box has a shorter diagonal, in metres, is a button, stud or buckle. */
const SMALL_PART = 0.07;

const from = new Vector();
const to = new Vector();
const restCentre = new Vector();
const centre = new Vector();
const rotation = new Vector();
const rotationFit = new RotationFit();

/** The vertices of each small separate piece. */
export function smallParts({ positions, triangles }: Surface): Int32Array[] {
  const pieces = new Map<number, number[]>();
  connectedComponents(positions.length / 3, triangles, 3).forEach((piece, vertex) => {
    if (piece === vertex) pieces.set(piece, [vertex]);
    else pieces.get(piece)!.push(vertex);
  });
  return Array.from(pieces.values(), (vertices) => Int32Array.from(vertices)).filter((vertices) => {
    const [x, y, z, maxX, maxY, maxZ] = boundsOf(positions, vertices);
    return Math.hypot(maxX - x, maxY - y, maxZ - z) < SMALL_PART;
  });
}

/** Replaces the movement of `vertices` by the rigid one that comes closest to it. */
export function makeRigid(vertices: Int32Array, rest: Float32Array, moved: Float32Array): void {
  restCentre.set(0, 0, 0);
  centre.set(0, 0, 0);
  for (const vertex of vertices) {
    restCentre.addFrom(rest, vertex, 1 / vertices.length);
    centre.addFrom(moved, vertex, 1 / vertices.length);
  }
  for (const vertex of vertices) {
    from.load(rest, vertex).step(from, restCentre, -1);
    rotationFit.add(from, to.load(moved, vertex).step(to, centre, -1));
  }
  rotationFit.solve(rotation);
  for (const vertex of vertices) {
    rotate(from.load(rest, vertex).step(from, restCentre, -1), rotation);
    from.step(from, centre, 1).store(moved, vertex);
  }
}
