import { StrainLimiter } from '../../geometry/strain.js';
import { Vector } from '../../geometry/vector.js';
import type { Cloth } from '../layers/cloth.js';
import { Constraints } from './constraints.js';
import { Kernel } from './kernel.js';
import { MAX_PUSH, project } from './project.js';

/** The kernels' radii, in metres: about a belly, a knee and a button. */
const RADII = [0.09, 0.045, 0.02];
/** The furthest that one constraint pushes with the widest kernel, in metres. */
export const REACH = MAX_PUSH * RADII[0];
/** A vertex moves at most this many times as far as the deepest constraint asks. */
const TRUST = 1.5;
/** Cloth that has travelled far is on a larger body, and may stretch this much more per metre. */
const STRETCH_PER_TRAVEL = 12;
const FREE_TRAVEL = 0.01;
const MAX_EXTRA_STRETCH = 0.4;
const STRAIN_SWEEPS = 6;
const UNFLIP_SWEEPS = 30;

const offset = new Vector();

/** Moves a cloth to meet the constraints that were added since the last step. */
export class Solver {
  readonly constraints: Constraints;
  /** 1 for each vertex that the last step had a constraint on. */
  readonly constrained: Uint8Array;
  private readonly kernels: readonly Kernel[];
  private readonly allowances: Float32Array;
  private readonly limiter: StrainLimiter;

  constructor(private readonly cloth: Cloth) {
    const { unshaped: rest, surface, fans, transforms } = cloth.mesh;
    this.constraints = new Constraints(transforms, cloth.poses[0].outward);
    this.constrained = new Uint8Array(cloth.moved.length);
    this.kernels = RADII.map((radius) => new Kernel(cloth, radius));
    const allowances = (this.allowances = new Float32Array(cloth.moved.length));
    const { positions } = cloth;
    const { triangles } = surface;
    this.limiter = new StrainLimiter({ rest, positions, triangles, fans, allowances });
  }

  /** `room` is by vertex, how far it may go toward the body. */
  step(maxStretch: number, room?: Float32Array): void {
    const { cloth, constraints, limiter, allowances } = this;
    const { positions, mesh, ignored } = cloth;
    const { outward } = cloth.poses[0];
    const offsets = new Float32Array(positions.length);
    project(constraints, this.kernels, offsets);
    const trusted = TRUST * constraints.deepest;
    this.constrained.fill(0);
    for (let i = 0; i < 3 * constraints.count; i++) this.constrained[constraints.corners[i]] = 1;
    constraints.clear();
    for (let vertex = 0; vertex < allowances.length; vertex++) {
      const length = offset.load(offsets, vertex).length();
      if (length === 0) continue;
      offset.scale(Math.min(1, trusted / length));
      if (room && !ignored[vertex]) {
        offset.addFrom(outward, vertex, Math.max(0, -offset.dotAt(outward, vertex) - room[vertex]));
      }
      offset.addTo(positions, vertex, 1);
      limiter.watch(vertex);
      offset.load(positions, vertex).addFrom(mesh.unshaped, vertex, -1);
      const travel = Math.max(0, offset.length() - FREE_TRAVEL);
      allowances[vertex] = Math.min(MAX_EXTRA_STRETCH, STRETCH_PER_TRAVEL * travel);
    }
    if (maxStretch < Infinity) limiter.relax(maxStretch, STRAIN_SWEEPS);
    limiter.relax(Infinity, UNFLIP_SWEEPS);
    cloth.update();
  }
}
