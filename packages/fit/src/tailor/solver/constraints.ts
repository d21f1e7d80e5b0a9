import type { Ray } from '../../geometry/ray.js';
import type { VertexTransforms } from '../../geometry/skinning.js';
import { Vector } from '../../geometry/vector.js';

/** In one pose, a point of the cloth must travel at least `depth` along `direction`. */
export class Constraint {
  /** The point's vertices, and the barycentric weights of the second and third. */
  readonly corners = new Uint32Array(3);
  u = 0.5;
  v = 0.5;
  /** Of unit length. */
  readonly direction = new Vector();
  /** In metres. */
  depth = 0.5;
  pose = 0;
  /** The same for this point in every round. It sets the order of solving. */
  id = 0;

  atVertex(vertex: number, depth: number): this {
    this.corners[0] = this.corners[1] = this.corners[2] = this.id = vertex;
    this.u = this.v = 0;
    this.depth = depth;
    return this;
  }

  /** Puts it where a ray last hit these `triangles`. */
  atHit(triangles: Uint32Array, { triangle, u, v }: Ray): this {
    for (let k = 0; k < 3; k++) this.corners[k] = triangles[3 * triangle + k];
    this.u = u;
    this.v = v;
    return this;
  }
}

/** Skinning shortens a move at a bent joint. Depths are divided by that factor, or by this at least. */
const MAX_SHRINK = 0.5;

/** This share of a posed move's outward part is dropped, so a hem rides up more than it flares. */
const SLIDE_BIAS = 0.2;

const gradient = new Vector();

/** Constraints from any poses, as linear inequalities on the offsets of a garment's rest positions. */
export class Constraints {
  count = 0;
  corners = new Uint32Array(0);
  /** Parallel to `corners`. */
  weights = new Float32Array(0);
  directions = new Float32Array(0);
  depths = new Float32Array(0);
  ids = new Int32Array(0);
  /** 1 for a constraint from any pose but the rest pose. */
  posed = new Uint8Array(0);
  /** The greatest of `depths`. */
  deepest = 0;

  /** One transform for each pose but the rest pose. `outward` is by vertex, at rest. */
  constructor(
    private readonly transforms: readonly VertexTransforms[],
    private readonly outward: Float32Array,
  ) {}

  /** Pulls a constraint back through the skinning, to the rest pose. */
  add({ corners, u, v, direction, depth, pose, id }: Constraint): void {
    if (this.count === this.depths.length) this.grow();
    const at = this.count++;
    gradient.set(0, 0, 0);
    for (let k = 0; k < 3; k++) {
      const weight = k === 0 ? 1 - u - v : k === 1 ? u : v;
      this.corners[3 * at + k] = corners[k];
      this.weights[3 * at + k] = weight;
      if (pose > 0) this.transforms[pose - 1].pullBack(corners[k], direction, weight, gradient);
    }
    this.depths[at] = pose > 0 ? depth / Math.max(MAX_SHRINK, gradient.length()) : depth;
    this.deepest = Math.max(this.deepest, this.depths[at]);
    if (pose > 0) {
      const rise = gradient.dotAt(this.outward, corners[0]);
      gradient.addFrom(this.outward, corners[0], -SLIDE_BIAS * rise);
    }
    (pose > 0 ? gradient.normalize() : direction).store(this.directions, at);
    this.ids[at] = id;
    this.posed[at] = pose > 0 ? 1 : 0;
  }

  clear(): void {
    this.count = this.deepest = 0;
  }

  private grow(): void {
    const capacity = Math.max(1024, 4 * this.count);
    this.corners = copied(this.corners, new Uint32Array(3 * capacity));
    this.weights = copied(this.weights, new Float32Array(3 * capacity));
    this.directions = copied(this.directions, new Float32Array(3 * capacity));
    this.depths = copied(this.depths, new Float32Array(capacity));
    this.posed = copied(this.posed, new Uint8Array(capacity));
    this.ids = copied(this.ids, new Int32Array(capacity));
  }
}

function copied<T extends Uint8Array | Uint32Array | Int32Array | Float32Array>(from: T, to: T): T {
  to.set(from);
  return to;
}
