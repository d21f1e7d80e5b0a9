import { touches } from '../geometry/adjacency.js';
import { Ray } from '../geometry/ray.js';
import { Vector } from '../geometry/vector.js';
import { TOUCHING } from '../geometry/signed-distance.js';
import type { Cloth, Probes } from './cloth.js';
import type { Demands } from './demands.js';
import { Progress, type Round } from './progress.js';
import { GAP, MAX_STEP, SHALLOW, SKIN_GAP, SLACK, WALL } from './tuning.js';

/** An inner layer whose way out differs by more than this cosine belongs to another limb. */
const SAME_LIMB = 0.5;
/** How far a lining is lifted at most, in metres. */
const LINING = 0.006;
/** The most that a crease adds to the gap, and how soon. */
const CREASE = 0.0025;
const CREASE_PER_TURN = 0.01;

/** An edge whose ends agree less than this cosine is followed this far, in metres, from each probe. */
const SHARP = 0.7;
const REACH = 0.02;

const along = new Ray();
const ray = new Ray();
const out = new Vector();

/** Finds the points of a cloth that lie under the skin or under an inner layer. */
export class SagWatch {
  private readonly progress: Progress;

  constructor(
    private readonly cloth: Cloth,
    private readonly body: Probes,
    private readonly inners: readonly Cloth[],
  ) {
    this.progress = new Progress(cloth.heights.length);
  }

  collect(demands: Demands, moved: Uint8Array, { coarse, linings, stirred }: Round): void {
    const { points, outs, heights, inert, steep, bvh, pattern } = this.cloth;

    const count = coarse ? pattern.vertexCount : heights.length;
    for (let probe = 0; probe < count; probe++) {
      if (inert[probe] || (stirred && !pattern.isCarried(probe, moved))) continue;
      ray.origin.load(points, probe);
      ray.direction.load(outs, probe);
      let depth = Math.max(this.depthUnderSkin(probe), this.depthUnderInners());
      if (
        depth > (linings ? LINING : 0) &&
        ((steep[probe] && depth > SHALLOW) || ray.span(2 * TOUCHING, depth + WALL).any(bvh, -1))
      )
        depth = 0;
      if (this.progress.accepts(probe, depth))
        demands.atProbe(probe, ray.direction, Math.min(MAX_STEP, depth));
    }
  }

  private depthUnderSkin(probe: number): number {
    const { heights, outs, feet, adrift, skin } = this.cloth;
    const { probeEnds } = this.cloth.pattern;
    // An edge across a crease or a ridge comes closer to the skin between its probes.
    const agreement = out.load(outs, probeEnds[2 * probe]).dotAt(outs, probeEnds[2 * probe + 1]);
    const height = heights[probe] - Math.min(CREASE, CREASE_PER_TURN * (1 - agreement));
    if (adrift[probe]) return 0;
    if (height >= SKIN_GAP * SLACK && !(agreement < SHARP && this.cutsSkin(probe))) return 0;
    const masked = touches(skin.bvh.triangles, feet[probeEnds[2 * probe]], this.body.inert);
    return masked ? 0 : Math.max(SKIN_GAP - height, height < SKIN_GAP * SLACK ? 0 : CREASE);
  }

  /** Whether the edge passes through the skin near one of its probes. */
  private cutsSkin(probe: number): boolean {
    const { points, skin, pattern } = this.cloth;
    const share = pattern.probeShares[probe];
    along.origin.load(points, probe);
    const length = along.direction
      .between(points, pattern.probeEnds[2 * probe], pattern.probeEnds[2 * probe + 1])
      .length();
    along.direction.normalize();
    return along
      .span(Math.max(-REACH, -share * length), Math.min(REACH, (1 - share) * length))
      .any(skin.bvh, -1);
  }

  private depthUnderInners(): number {
    let depth = 0;
    for (let i = 0; i < this.inners.length; i++) {
      const { bvh, outs, inert } = this.inners[i];
      if (!ray.span(-GAP * SLACK, WALL).last(bvh) || touches(bvh.triangles, ray.triangle, inert))
        continue;
      out.blend(outs, bvh.triangles, ray.triangle, ray.u, ray.v);
      if (out.dot(ray.direction) > SAME_LIMB) depth = Math.max(depth, ray.distance + GAP);
    }
    return depth;
  }
}
