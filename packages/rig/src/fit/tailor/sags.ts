import { touches } from '../geometry/adjacency.js';
import { Ray } from '../geometry/ray.js';
import { Vector } from '../geometry/vector.js';
import { TOUCHING } from '../skin.js';
import type { Cloth, Probes } from './cloth.js';
import type { Demands } from './demands.js';
import { Progress } from './progress.js';
import { STEEPD, GAP, LINING, MAX_STEP, SKIN_GAP, SLACK, WALL, EDGEA } from './tuning.js';

/** An inner layer whose way out differs by more than this cosine belongs to another limb. */
const SAME_LIMB = 0.5;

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

  /** With `linings`, hems and inner walls are lifted too where they have only a little way to go. */
  collect(demands: Demands, moved: Uint8Array, linings: boolean): void {
    const { points, outs, heights, inert, steep, tree, pattern } = this.cloth;

    for (let probe = 0; probe < heights.length; probe++) {
      if (inert[probe] || !pattern.isCarried(probe, moved)) continue;
      ray.origin.load(points, probe);
      ray.direction.load(outs, probe);
      let depth = Math.max(
        this.depthUnderSkin(probe),
        EDGEA || probe < pattern.vertexCount ? this.depthUnderInners() : 0,
      );
      if (
        depth > (linings ? LINING : 0) &&
        ((steep[probe] && depth > STEEPD) || ray.span(2 * TOUCHING, depth + WALL).any(tree, -1))
      )
        depth = 0;
      if (this.progress.accepts(probe, depth))
        demands.atProbe(probe, ray.direction, Math.min(MAX_STEP, depth));
    }
  }

  private depthUnderSkin(probe: number): number {
    const { heights, feet, adrift, skin, pattern } = this.cloth;
    if (heights[probe] >= SKIN_GAP * SLACK || adrift[probe]) return 0;
    const masked = touches(
      skin.tree.triangles,
      feet[pattern.probeEnds[2 * probe]],
      this.body.inert,
    );
    return masked ? 0 : SKIN_GAP - heights[probe];
  }

  private depthUnderInners(): number {
    let depth = 0;
    for (let i = 0; i < this.inners.length; i++) {
      const { tree, outs, inert } = this.inners[i];
      if (!ray.span(-GAP * SLACK, WALL).last(tree) || touches(tree.triangles, ray.triangle, inert))
        continue;
      out.blend(outs, tree.triangles, ray.triangle, ray.u, ray.v);
      if (out.dot(ray.direction) > SAME_LIMB) depth = Math.max(depth, ray.distance + GAP);
    }
    return depth;
  }
}
