import { ramp } from '../../geometry/ramp.js';
import { smooth } from '../../geometry/smooth.js';
import { Vector } from '../../geometry/vector.js';
import type { Cloth } from '../layers/cloth.js';
import type { RestMesh } from '../layers/rest-mesh.js';
import { Constraint, type Constraints } from '../solver/constraints.js';

/** Laplacian smoothing shrinks a mesh at its hems. It moves a hem vertex more than this, in metres. */
const LEAST_LEAD = 0.002;
/** Lifted cloth covers less of a round limb, so a hem grows by this share of its travel. */
const GROWTH = 0.35;
const MAX_GROWTH = 0.005;
/** A round pulls a hem forward by at most the first, and ignores a slip under the second. */
const MAX_PULL = 0.008;
const SLIP = 0.0015;
/** A vertex is not on a hem if more cloth lies ahead of it, within this distance and this cosine. */
const LOOK_AHEAD = 0.05;
const AHEAD = 0.6;

const constraint = new Constraint();
const travel = new Vector();

/** Keeps the hems of a cloth from sliding back and baring what they covered. */
export class Hems {
  private drawnBack: Float32Array | undefined;
  /** Flags the vertices that have not yet turned out to have cloth ahead of them. */
  private readonly mayEnd: Uint8Array;

  constructor(private readonly cloth: Cloth) {
    this.mayEnd = cloth.mesh.ridges.slice();
  }

  hold(constraints: Constraints): void {
    const { positions, ignored, mesh, poses } = this.cloth;
    const { outward } = poses[0];
    const drawnBack = (this.drawnBack ??= smooth(mesh.unshaped, mesh.graph));
    const ahead = constraint.direction;
    for (let vertex = 0; vertex < ignored.length; vertex++) {
      if (ignored[vertex] || !this.mayEnd[vertex]) continue;
      ahead.load(mesh.unshaped, vertex).addFrom(drawnBack, vertex, -1);
      const lead = ahead.addFrom(outward, vertex, -ahead.dotAt(outward, vertex)).length();
      if (lead < LEAST_LEAD) continue;
      travel.load(positions, vertex).addFrom(mesh.unshaped, vertex, -1);
      const behind = Math.min(MAX_GROWTH, GROWTH * travel.length()) - ahead.normalize().dot(travel);
      if (behind < SLIP) continue;
      if (!isHem(mesh, vertex, ahead)) {
        this.mayEnd[vertex] = 0;
        continue;
      }
      const weight = ramp(lead, LEAST_LEAD, 1.5 * LEAST_LEAD) * ramp(behind, SLIP, 2 * SLIP);
      constraints.add(constraint.atVertex(vertex, weight * Math.min(behind, MAX_PULL)));
    }
  }
}

/** Whether the cloth ends here. Many hems are folded under, and so are not boundary edges. */
function isHem({ surface, graph, grid }: RestMesh, vertex: number, ahead: Vector): boolean {
  const { positions } = surface;
  for (let i = graph.starts[vertex]; i < graph.starts[vertex + 1]; i++) {
    if (leads(travel.between(positions, vertex, graph.neighbours[i]), ahead)) return false;
  }
  for (let i = grid.within(travel.load(positions, vertex), LOOK_AHEAD) - 1; i >= 0; i--) {
    if (leads(travel.between(positions, vertex, grid.found[i]), ahead)) return false;
  }
  return true;
}

function leads(offset: Vector, ahead: Vector): boolean {
  const lead = offset.dot(ahead);
  return lead > LEAST_LEAD && lead > AHEAD * offset.length();
}
