import { Vector } from '../../geometry/vector.js';
import { rotate, RotationFit } from '../rotation.js';

const from = new Vector();
const to = new Vector();
const restCentre = new Vector();
const centre = new Vector();
const rotation = new Vector();
const rotationFit = new RotationFit();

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
