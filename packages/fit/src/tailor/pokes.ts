import { nearestCorner, touches } from '../geometry/adjacency.js';
import { squaredDistanceToBox } from '../geometry/closest-point.js';
import { Ray } from '../geometry/ray.js';

import type { Region } from '../geometry/region.js';
import { Vector } from '../geometry/vector.js';
import { COVER_REACH } from '../outfit/body.js';
import type { Cloth, Probes } from './cloth.js';
import type { Demands } from './demands.js';

import { Progress, type Round } from './progress.js';
import { EDGE_ON, MAX_STEP, SHALLOW, SLACK } from './tuning.js';

/** Skin can rise this far, in metres, between the probes of a cloth that all clear it. */
const SAG = 0.012;

/** Cloth this far over the skin is loose. */
const LOOSE = 0.025;
/** Cloth whose own way out is more opposed to the ray than this cosine belongs to another limb. */
const OTHER_LIMB = -0.4;
/** Cloth whose way out agrees better than this lies on the ray's side of the limb. */
const THIS_SIDE = 0.7;
/** No limb is so thin that its middle is closer to its skin. */
const THINNEST = 0.004;

const ray = new Ray();
const out = new Vector();

/** Finds the points of one lower layer that come through a cloth. */
export class PokeWatch {
  /** The probes that the cloth can reach. */
  private readonly near: Int32Array;
  /** By probe, the triangle that last covered it. */
  private readonly covers: Int32Array;
  private readonly progress: Progress;

  constructor(
    private readonly lower: Probes,
    private readonly gap: number,
    cloth: Cloth,
    around: Region,
  ) {
    this.near = probesNear(lower, cloth, around);
    this.covers = new Int32Array(lower.heights.length).fill(-1);
    this.progress = new Progress(lower.heights.length);
  }

  collect(demands: Demands, { sunken, stirred, coarse }: Round): void {
    const { near, covers, progress, gap } = this;
    const { points, outs, heights, vertexCount } = this.lower;
    const { cloth } = demands;
    const { bvh } = cloth;
    const clear = gap * SLACK;
    for (let i = 0, guess = -1; i < near.length; i++) {
      const probe = near[i];
      if (coarse && probe >= vertexCount) break;
      if (stirred && !progress.wasAtFault(probe) && !stirred.has(points, probe)) continue;
      ray.origin.load(points, probe);
      ray.direction.load(outs, probe);
      if (covers[probe] >= 0) guess = covers[probe];
      let depth = 0;
      if (guess >= 0 && ray.span(clear, COVER_REACH).hits(bvh, guess)) {
        covers[probe] = guess;
      } else if (ray.span(-heights[probe] - sunken - SAG, COVER_REACH).last(bvh, clear)) {
        guess = covers[probe] = ray.triangle;
        if (ray.distance < clear && canBeLifted(cloth, heights[probe])) depth = gap - ray.distance;
      }
      if (progress.accepts(probe, depth))
        demands.atHit(ray, ray.direction, Math.min(MAX_STEP, depth));
    }
  }
}

function probesNear(
  { points, heights, inert }: Probes,
  { bvh }: Cloth,
  around: Region,
): Int32Array {
  const near = new Int32Array(heights.length);
  let count = 0;
  for (let probe = 0; probe < heights.length; probe++) {
    const height = heights[probe];
    if (inert[probe] || height < 0) continue;
    const { x, y, z } = out.load(points, probe);
    // Loose cloth may have the other one anywhere beneath it.
    if (
      around.has(points, probe) ||
      (height > LOOSE && squaredDistanceToBox(bvh.bounds, 0, x, y, z) < height * height)
    )
      near[count++] = probe;
  }
  return near.subarray(0, count);
}

/** Whether the cloth that the ray found beneath its origin belongs over it. */
function canBeLifted({ bvh, skin, outs, inert, steep }: Cloth, height: number): boolean {
  const { triangle, u, v, distance } = ray;
  if (ray.incidence(bvh) < EDGE_ON || touches(bvh.triangles, triangle, inert)) return false;
  const agreement = out.blend(outs, bvh.triangles, triangle, u, v).dot(ray.direction);
  if (agreement < OTHER_LIMB) return false;
  if (-distance > SHALLOW && steep[nearestCorner(bvh.triangles, triangle, u, v)]) return false;
  return (
    agreement > THIS_SIDE ||
    -distance - height < THINNEST ||
    !skin.isPastMiddle(ray.origin, ray.direction, height, -distance - height)
  );
}
