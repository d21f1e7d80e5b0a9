import { touches } from '../../geometry/adjacency.js';
import { isInRange } from '../../geometry/closest-point.js';
import { Ray } from '../../geometry/ray.js';
import { COVER_REACH } from '../../outfit/body.js';
import type { Cloth } from '../layers/cloth.js';
import { ACROSS_GAP, CLEAR, ProbeRay, SHALLOW, THICKNESS, type ContactSink } from './contact.js';
import type { Exposed } from './exposed.js';

/** Cloth whose outward direction is within this cosine of a probe's is on its side of the limb. */
const SAME_SIDE = 0.7;

const ray = new ProbeRay();
const inward = new Ray();

/** Finds where the probes of one inner layer come through a cloth, in one pose. */
export class InnerProbes {
  /** By probe: the cloth's triangle on its line, and 1 if that is over it. */
  private readonly triangles: Int32Array;
  private readonly covered: Uint8Array;
  /** The indexes of the probes that are still tried, or undefined for all. */
  private inReach: Int32Array | undefined;

  constructor(
    private readonly cloth: Cloth,
    private readonly exposed: Exposed,
  ) {
    const { probes } = exposed;
    this.triangles = new Int32Array(probes.length).fill(-1);
    this.covered = new Uint8Array(probes.length);
  }

  /** The probes that the cloth did not cover at the last `find`. */
  uncovered(): Exposed {
    const { exposed, covered } = this;
    const { probes } = exposed;
    const left = new Int32Array(probes.length);
    let count = 0;
    for (let i = 0; i < probes.length; i++) if (!covered[i]) left[count++] = probes[i];
    return { ...exposed, probes: left.subarray(0, count) };
  }

  /** Has the next `find` try every probe again. */
  forget(): void {
    this.inReach = undefined;
    this.covered.fill(0);
  }

  /** A probe whose line missed the cloth is not tried again: a hem that slides there has its own. */
  find(gap: number, sink: ContactSink): void {
    const { cloth, triangles, covered } = this;
    const { layer: inner, pose, probes } = this.exposed;
    const { bvh } = cloth.poses[pose];
    const clear = CLEAR * gap;
    // The flat faces of coarse cloth lie deeper than its vertices.
    const under = cloth.sunkenDepth(pose) + THICKNESS / 2;
    const { distances } = inner.poses[pose];
    const tried = this.inReach ?? this.near(under);
    let kept = 0;
    ray.from(inner, pose);
    for (let at = 0, count = tried.length, guess = -1; at < count; at++) {
      const i = (tried[kept++] = tried[at]);
      if (triangles[i] >= 0) guess = triangles[i];
      if (covered[i] && !touches(bvh.triangles, guess, cloth.moved)) continue;
      const height = inner.probes.valueAt(probes[i], distances);
      ray.aim(probes[i]);
      if (guess < 0 || !ray.span(clear, COVER_REACH).hits(bvh, guess)) {
        covered[i] = 0;
        if (!ray.span(-height - under, COVER_REACH).last(bvh, clear, guess)) {
          guess = ray.nearby;
          kept--;
          continue;
        }
      }
      guess = triangles[i] = ray.triangle;
      covered[i] = ray.distance >= clear ? 1 : 0;
      if (!covered[i]) this.report(height, sink);
    }
    this.inReach = tried.subarray(0, kept);
  }

  /** The indexes of the probes from which the cloth's box can be reached, `under` the skin at most. */
  private near(under: number): Int32Array {
    const { layer, pose, probes } = this.exposed;
    const cloth = this.cloth.poses[pose].bvh;
    const { bvh, distances } = layer.poses[pose];
    const near = new Int32Array(probes.length);
    let count = 0;
    for (let i = 0; i < probes.length; i++) {
      layer.probes.vectorAt(probes[i], bvh.positions, ray.origin);
      const reach = layer.probes.valueAt(probes[i], distances) + under;
      near[count] = i;
      count += +isInRange(cloth, ray.origin, reach);
    }
    return near.subarray(0, count);
  }

  private report(height: number, sink: ContactSink): void {
    const { cloth } = this;
    const { triangles } = cloth.poses[this.exposed.pose].bvh;
    const weight = ray.weightOfHit(cloth, ACROSS_GAP);
    // A shallow contact of no weight moves nothing, but it is still reported if it shows.
    const counts =
      weight > 0 || (-ray.distance < SHALLOW && !touches(triangles, ray.triangle, cloth.ignored));
    if (counts && !this.isOnFarSide(height)) sink.add(ray.movingHit(triangles, weight));
  }

  /** Whether the hit is past the middle of a thin limb, and so belongs over its other side. */
  private isOnFarSide(height: number): boolean {
    const { cloth } = this;
    const { pose } = this.exposed;
    const depth = -ray.distance - height;
    if (depth < SHALLOW / 3) return false;
    const { bvh, outward } = cloth.poses[pose];
    inward.direction.blend(outward, bvh.triangles, ray.triangle, ray.u, ray.v);
    if (inward.direction.dot(ray.direction) > SAME_SIDE) return false;
    inward.origin.step(ray.origin, ray.direction, -height);
    inward.direction.copy(ray.direction);
    const guess = cloth.poses[pose].skinTriangles[bvh.triangles[3 * ray.triangle]];
    return inward.span(-2 * depth, -SHALLOW / 6).any(cloth.body.poses[pose].bvh, guess);
  }
}
