import { touches } from '../geometry/adjacency.js';
import { ClosestPoint } from '../geometry/closest-point.js';
import { Ray } from '../geometry/ray.js';
import { Vector } from '../geometry/vector.js';
import { COVER_REACH } from '../skin.js';
import type { Probes } from './cloth.js';
import type { Demands } from './demands.js';

/** A hem that has gone further than this, in metres, went for a reason. */
const MAX_SLIP = 0.04;
/** A hem is drawn back by at most this in a round, to within `SLIP` of the point. */
const PULL = 0.01;
const SLIP = 0.002;
/** Cloth this close to a point has not left it. */
const CLOSE = 0.008;

const ray = new Ray();
const nearby = new ClosestPoint();
const slip = new Vector();

/** Draws a hem back over a point that it covered as the garments were made, and has slid off. */
export function holdHem(demands: Demands, lower: Probes, probe: number): void {
  const { pattern, positions, inert, skin, tree } = demands.cloth;
  const { triangles } = pattern.cutTree;
  ray.origin.load(lower.cutPoints, probe);
  ray.direction.load(lower.outs, probe);
  if (lower.cutPoints !== lower.points) {
    // The line through a garment's probe was another before it moved.
    nearby.point.load(lower.cutPoints, probe);
    if (!nearby.find(pattern.cutTree, -1, COVER_REACH)) return;
    skin.locate(ray.origin, -1);
    ray.direction.set(skin.out.x, skin.out.y, skin.out.z);
  }
  if (!ray.span(0, COVER_REACH).first(pattern.cutTree) || touches(triangles, ray.triangle, inert))
    return;
  slip
    .blend(positions, triangles, ray.triangle, ray.u, ray.v)
    .scale(-1)
    .addFrom(lower.points, probe, 1);
  const distance = slip.addFrom(lower.outs, probe, -slip.dotAt(lower.outs, probe)).length();
  if (distance < SLIP || distance > MAX_SLIP) return;
  nearby.point.load(lower.points, probe);
  if (!nearby.find(tree, -1, CLOSE))
    demands.atHit(ray, slip.normalize(), Math.min(PULL, distance - SLIP));
}
