import { Vector } from '../../geometry/vector.js';
import { invertSymmetric, rotate, RotationFit, timesSymmetric } from '../rotation.js';
import type { SurfaceGraph } from '../../geometry/surface-graph.js';

/** Where some nodes belong, by node. */
export type Guides = ReadonlyMap<number, Vector>;

/** Conjugate-gradient steps between two searches for matches. */
const SOLVER_STEPS = 8;

const NO_PLANE = new Vector().set(0, 0, 0);
const vector = new Vector();
const other = new Vector();
const rotation = new Vector();
const rotationFit = new RotationFit();

/**
 * A surface graph that is bent towards its matches while staying as rigid as possible (Sorkine and
 * Alexa, 2007). Add matches with `pull`, then `solve`.
 */
export class Deformation {
  readonly positions: Float32Array;
  readonly rotations: Float32Array;
  /** For each node, the symmetric matrix of its matches. */
  private readonly matrices: Float64Array;
  private readonly inverses: Float64Array;
  private readonly forces: Float32Array;
  private readonly direction: Float32Array;
  private readonly product: Float32Array;
  private readonly free: Int32Array;

  constructor(
    readonly rest: SurfaceGraph,
    /** 1 for a node that stays where it is. */
    readonly pinned: Uint8Array,
  ) {
    const count = rest.areas.length;
    this.positions = rest.positions.slice();
    this.rotations = new Float32Array(3 * count);
    this.matrices = new Float64Array(6 * count);
    this.inverses = new Float64Array(6 * count);
    this.forces = new Float32Array(3 * count);
    this.direction = new Float32Array(3 * count);
    this.product = new Float32Array(3 * count);
    this.free = Int32Array.from(pinned.keys()).filter((node) => pinned[node] === 0);
  }

  /** Writes a node's present normal to `normal`. */
  normalOf(node: number, normal: Vector): Vector {
    return rotate(normal.load(this.rest.normals, node), rotation.load(this.rotations, node));
  }

  /** Draws a node to the plane through `goal`, and by the share `grip` to `goal` itself. */
  pull(node: number, goal: Vector, normal: Vector, weight: number, grip: number): void {
    const { matrices } = this;
    const { x, y, z } = normal;
    matrices[6 * node] += weight * (x * x + grip);
    matrices[6 * node + 1] += weight * x * y;
    matrices[6 * node + 2] += weight * x * z;
    matrices[6 * node + 3] += weight * (y * y + grip);
    matrices[6 * node + 4] += weight * y * z;
    matrices[6 * node + 5] += weight * (z * z + grip);
    vector.load(this.positions, node).step(goal, vector, -1);
    normal.addTo(this.forces, node, weight * vector.dot(normal));
    vector.addTo(this.forces, node, weight * grip);
  }

  pullToPoint(node: number, goal: Vector, weight: number): void {
    this.pull(node, goal, NO_PLANE, weight, 1);
  }

  /** Draws each guided node to its guide. */
  pullToGuides(guides: Guides, weight: number): void {
    for (const [node, guide] of guides) this.pullToPoint(node, guide, weight);
  }

  /** Moves the nodes, and forgets the matches. An edge weighs `stiffness` against them. */
  solve(stiffness: number): void {
    this.addEdgeForces(stiffness);
    this.conjugateGradient(stiffness);
    this.fitRotations();
    this.matrices.fill(0);
    this.forces.fill(0);
  }

  private addEdgeForces(stiffness: number): void {
    const { rest, positions, rotations, forces } = this;
    for (let node = 0; node < rest.areas.length; node++) {
      rotation.load(rotations, node);
      for (let at = rest.starts[node]; at < rest.starts[node + 1]; at++) {
        const next = rest.neighbours[at];
        rotate(vector.between(rest.positions, node, next), rotation);
        vector.step(other.between(positions, node, next), vector, -1);
        vector.addTo(forces, node, stiffness / 2);
        vector.addTo(forces, next, -stiffness / 2);
      }
    }
  }

  private conjugateGradient(stiffness: number): void {
    const { free, matrices, inverses, positions, direction, product, forces: residual } = this;
    const { starts, neighbours } = this.rest;
    inverses.set(matrices);
    let size = 0;
    for (let i = 0; i < free.length; i++) {
      const node = free[i];
      const diagonal = stiffness * (starts[node + 1] - starts[node] + 1e-3);
      inverses[6 * node] += diagonal;
      inverses[6 * node + 3] += diagonal;
      inverses[6 * node + 5] += diagonal;
      invertSymmetric(inverses, 6 * node);
      timesSymmetric(vector.load(residual, node), inverses, 6 * node).store(direction, node);
      size += vector.dotAt(residual, node);
    }
    for (let step = 0; step < SOLVER_STEPS && size > 1e-20; step++) {
      let curvature = 0;
      for (let i = 0; i < free.length; i++) {
        const node = free[i];
        const degree = starts[node + 1] - starts[node] + 1e-3;
        let x = degree * direction[3 * node];
        let y = degree * direction[3 * node + 1];
        let z = degree * direction[3 * node + 2];
        for (let at = starts[node], end = starts[node + 1]; at < end; at++) {
          const next = 3 * neighbours[at];
          x -= direction[next];
          y -= direction[next + 1];
          z -= direction[next + 2];
        }
        timesSymmetric(vector.load(direction, node), matrices, 6 * node);
        vector.step(vector, other.set(x, y, z), stiffness).store(product, node);
        curvature += vector.dotAt(direction, node);
      }
      const length = size / curvature;
      const before = size;
      size = 0;
      for (let i = 0; i < free.length; i++) {
        const node = free[i];
        vector.load(direction, node).addTo(positions, node, length);
        vector.load(residual, node).addFrom(product, node, -length).store(residual, node);
        timesSymmetric(vector, inverses, 6 * node).store(product, node);
        size += vector.dotAt(residual, node);
      }
      for (let i = 0; i < free.length; i++) {
        const node = free[i];
        vector.load(product, node).addFrom(direction, node, size / before);
        vector.store(direction, node);
      }
    }
  }

  /** Gives each node the rotation that best takes its edges from rest to where they are. */
  fitRotations(): void {
    const { free, positions } = this;
    const { positions: from, starts, neighbours } = this.rest;
    for (let i = 0; i < free.length; i++) {
      const node = free[i];
      for (let at = starts[node]; at < starts[node + 1]; at++) {
        const next = neighbours[at];
        rotationFit.add(vector.between(from, node, next), other.between(positions, node, next));
      }
      rotationFit.solve(rotation).store(this.rotations, node);
    }
  }
}
