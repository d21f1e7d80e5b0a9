import { touches } from '../geometry/adjacency.js';
import type { Bvh } from '../geometry/bvh.js';
import { isInRange } from '../geometry/closest-point.js';
import { Ray } from '../geometry/ray.js';
import { TOUCHING, type SignedDistance } from '../geometry/signed-distance.js';
import { Vector } from '../geometry/vector.js';
import type { Visibility } from '../geometry/visibility.js';
import { COVER_REACH, SUNKEN_REACH } from '../outfit/body.js';

export interface Sampled {
  readonly bvh: Bvh;
  /** By vertex. They give the outward direction on the skin, and where there is no body. */
  readonly normals: Float32Array;
  readonly isSkin: boolean;
  /** Flags the vertices of its caps. It is called only once something pokes. */
  caps(): Uint8Array;
  /** By vertex, the closest triangle of the skin, or -1 where that is not known. */
  skinTriangles?(): Int32Array | undefined;
}

export interface Scene {
  readonly skin: SignedDistance | undefined;
  readonly visibility: Visibility;
  readonly sampleArea: number;
  /** Samples are spread thinner on a layer so large that it would need more than this. */
  readonly maxSamples: number;
}

/** What the line out of the body meets, at one point of a layer. */
export interface Sample {
  /** The direction out of the body, and the signed distance from it. */
  readonly out: Vector;
  readonly height: number;
  /** The index of the outermost layer that the point pokes through, or -1. */
  readonly outer: number;
  /** In metres. */
  readonly depth: number;
  readonly isSeen: boolean;
  /** What it pokes through is a cap. */
  readonly isAtCap: boolean;
  /** The same for two points only if the same layers cover them. */
  readonly coveredBy: number;
  /** The distance to the nearest layer on its line. If it is small, a point nearby may differ. */
  readonly margin: number;
}

/** The surface that one sample stands for unless told otherwise, in square metres. */
export const SAMPLE_AREA = 25e-6;

/** A point is visible when this many views reach it. */
const OPEN_VIEWS = 3;
/** A wall met more glancingly than this is a hem turned in toward the skin. */
const EDGE_ON = 0.3;

const ray = new Ray();

/** Samples one layer against the `outers`, which are outermost first. */
export class Sampler {
  private readonly guesses: Int32Array;
  private skinTriangle = -1;

  constructor(
    private readonly inner: Sampled,
    private readonly outers: readonly Sampled[],
    private readonly scene: Scene,
  ) {
    this.guesses = new Int32Array(outers.length).fill(-1);
  }

  /**
   * The layer's own `normal` is the outward direction on the skin, and where there is no body.
   * `closest` is the skin's closest triangle, if that is known.
   */
  at(point: Vector, normal: Vector, knownSeen?: boolean, closest = -1): Sample {
    const { skin } = this.scene;
    if (!skin || this.inner.isSkin)
      return this.along(point, new Vector().copy(normal), 0, knownSeen);
    this.skinTriangle =
      closest >= 0 ? skin.queryOn(point, closest) : skin.query(point, this.skinTriangle);
    return this.along(point, new Vector().copy(skin.gradient), skin.distance, knownSeen);
  }

  /** For a point whose outward direction is known, and perhaps whether it is seen if it pokes. */
  along(point: Vector, out: Vector, height: number, knownSeen?: boolean): Sample {
    const { outers, guesses } = this;
    const { skin, visibility } = this.scene;
    const reach = skin ? Math.abs(height) + SUNKEN_REACH : COVER_REACH;
    ray.direction.copy(out);
    ray.origin.copy(point);
    let coveredBy = 0;
    let margin = Infinity;
    for (let outer = 0; outer < outers.length; outer++) {
      const { bvh } = outers[outer];
      if (!isInRange(bvh, point, reach)) continue;
      const guess = guesses[outer];
      if (guess < 0 || !ray.span(TOUCHING, COVER_REACH).hits(bvh, guess)) {
        const isHit = ray.span(-reach, COVER_REACH).last(bvh, TOUCHING, guess);
        guesses[outer] = ray.nearby;
        if (!isHit) continue;
      }
      margin = Math.min(margin, Math.abs(ray.distance));
      if (ray.distance >= TOUCHING) {
        coveredBy ^= 1 << outer;
        continue;
      }
      if (ray.incidence(bvh) < EDGE_ON) continue;
      if (skin?.isPastMiddle(point, out, height, -ray.distance - height)) continue;
      const depth = Math.max(-ray.distance, TOUCHING);
      const isSeen = knownSeen ?? visibility.isSeen(point, out, OPEN_VIEWS);
      const isAtCap = isSeen && touches(bvh.triangles, ray.triangle, outers[outer].caps());
      return { out, height, outer, depth, isSeen, isAtCap, coveredBy, margin };
    }
    return { out, height, outer: -1, depth: 0, isSeen: false, isAtCap: false, coveredBy, margin };
  }
}

export const agree = (a: Sample, b: Sample): boolean =>
  a.outer === b.outer &&
  a.coveredBy === b.coveredBy &&
  a.isSeen === b.isSeen &&
  a.isAtCap === b.isAtCap;

/** Whether the samples that poke are seen, if two or three do and they agree. */
export function agreedSight(a: Sample, b: Sample, c: Sample): boolean | undefined {
  const poking = Number(a.outer >= 0) + Number(b.outer >= 0) + Number(c.outer >= 0);
  const seen = Number(a.isSeen) + Number(b.isSeen) + Number(c.isSeen);
  return poking > 1 && seen % poking === 0 ? seen > 0 : undefined;
}
