import type { Ray } from '../geometry/ray.js';
import { Vector } from '../geometry/vector.js';
import type { Cloth } from './cloth.js';

const point = new Vector();

/** Points of a cloth that must each travel some way along a direction. */
export class Demands {
  count = 0;
  /** Three vertices per demand, and the weights of the second and third. */
  corners = new Uint32Array(0);
  weights = new Float32Array(0);
  directions = new Float32Array(0);
  /** The point's coordinate along its direction must reach this. */
  goals = new Float64Array(0);

  constructor(readonly cloth: Cloth) {}

  /** For one of the cloth's probes. */
  atProbe(probe: number, direction: Vector, distance: number): void {
    const { probeEnds, probeShares } = this.cloth.pattern;
    const at = this.open();
    this.corners[3 * at] = probeEnds[2 * probe];
    this.corners[3 * at + 1] = this.corners[3 * at + 2] = probeEnds[2 * probe + 1];
    this.weights[2 * at] = probeShares[probe];
    this.weights[2 * at + 1] = 0;
    direction.store(this.directions, at);
    this.goals[at] = distance + direction.dotAt(this.cloth.points, probe);
  }

  /** For the point of the cloth that a ray hit. */
  atHit({ triangle, u, v }: Ray, direction: Vector, distance: number): void {
    const { positions, bvh } = this.cloth;
    const at = this.open();
    for (let k = 0; k < 3; k++) this.corners[3 * at + k] = bvh.triangles[3 * triangle + k];
    this.weights[2 * at] = u;
    this.weights[2 * at + 1] = v;
    direction.store(this.directions, at);
    this.goals[at] = distance + this.sample(at, positions, point).dot(direction);
  }

  /** Reads a value per vertex at a demand's point. */
  sample(demand: number, values: Float32Array, into: Vector): Vector {
    return into.blend(
      values,
      this.corners,
      demand,
      this.weights[2 * demand],
      this.weights[2 * demand + 1],
    );
  }

  /** How far a demand's point has still to go. */
  shortfall(demand: number): number {
    return (
      this.goals[demand] -
      this.sample(demand, this.cloth.positions, point).dotAt(this.directions, demand)
    );
  }

  private open(): number {
    if (this.count === this.goals.length) {
      const capacity = Math.max(1024, 4 * this.count);
      this.corners = copied(this.corners, new Uint32Array(3 * capacity));
      this.weights = copied(this.weights, new Float32Array(2 * capacity));
      this.directions = copied(this.directions, new Float32Array(3 * capacity));
      this.goals = copied(this.goals, new Float64Array(capacity));
    }
    return this.count++;
  }
}

function copied<T extends Uint32Array | Float32Array | Float64Array>(from: T, to: T): T {
  to.set(from);
  return to;
}
