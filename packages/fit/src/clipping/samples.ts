import { nearestCorner, touches } from '../geometry/adjacency.js';
import { Ray } from '../geometry/ray.js';
import type { Bvh } from '../geometry/bvh.js';
import { Vector } from '../geometry/vector.js';
import type { Visibility } from '../geometry/visibility.js';
import { TOUCHING, type SignedDistance } from '../geometry/signed-distance.js';
import { COVER_REACH, SUNKEN_REACH } from '../outfit/body.js';

export interface Sampled {
  readonly bvh: Bvh;
  readonly isSkin: boolean;
  /** Flags the vertices of its caps. It is called only once something pokes. */
  caps(): Uint8Array;
}

interface Scene {
  readonly skin: SignedDistance | undefined;
  readonly visibility: Visibility;
  readonly sampleArea: number;
}

interface Tally {
  visibleArea: number;
  capArea: number;
  hiddenArea: number;
  maxDepth: number;
  meanDepth: number;
}

/** Samples are spread thinner on a layer so large that it would need more than this. */
const MAX_SAMPLES = 1e6;
/** A point is visible when this many views reach it. */
const OPEN_VIEWS = 3;
/** A wall met more glancingly than this is a hem turned in toward the skin. */
const EDGE_ON = 0.3;
/** Steps of the R2 sequence, which spreads points evenly at any count. */
const R2_FIRST = 0.7548776662;
const R2_SECOND = 0.569840291;

const point = new Vector();
const out = new Vector();
const ray = new Ray();

/** How `inner` comes through each of `outers`, which are outermost first, and its depth by vertex. */
export function samplePokes(
  inner: Sampled,
  outers: readonly Sampled[],
  scene: Scene,
): { tallies: Tally[]; depths: Float32Array } {
  const { positions, triangles } = inner.bvh;
  const depths = new Float32Array(positions.length / 3);
  const tallies = outers.map(() => ({
    visibleArea: 0,
    capArea: 0,
    hiddenArea: 0,
    maxDepth: 0,
    meanDepth: 0,
  }));
  const areas = new Float64Array(outers.length > 0 ? triangles.length / 3 : 0).map(
    (_, triangle) => out.face(positions, triangles, triangle).length() / 2,
  );
  const sampleArea = Math.max(scene.sampleArea, areas.reduce((a, b) => a + b, 0) / MAX_SAMPLES);
  const skin = inner.isSkin ? undefined : scene.skin;
  const guesses = new Int32Array(outers.length).fill(-1);
  let skinTriangle = -1;
  let serial = 0;
  for (let triangle = 0; triangle < areas.length; triangle++) {
    const count = Math.ceil(areas[triangle] / sampleArea);
    const area = areas[triangle] / count;
    out.face(positions, triangles, triangle).normalize();
    for (let sample = 0; sample < count; sample++, serial++) {
      const across = Math.sqrt((sample + ((serial * R2_SECOND) % 1)) / count);
      const u = across * ((serial * R2_FIRST) % 1);
      point.blend(positions, triangles, triangle, u, across - u);
      if (skin) {
        skinTriangle = skin.query(point, skinTriangle);
        out.set(skin.gradient.x, skin.gradient.y, skin.gradient.z);
      }
      const index = outermostBeneath(outers, guesses, skin?.distance ?? 0, scene.skin);
      if (index < 0) continue;
      const tally = tallies[index];
      if (!scene.visibility.isSeen(point, out, OPEN_VIEWS)) {
        tally.hiddenArea += area;
        continue;
      }
      tally.visibleArea += area;
      const outer = outers[index];
      if (
        touches(outer.bvh.triangles, ray.triangle, outer.caps()) ||
        touches(triangles, triangle, inner.caps())
      ) {
        tally.capArea += area;
        continue;
      }
      const depth = Math.max(-ray.distance, TOUCHING);
      tally.maxDepth = Math.max(tally.maxDepth, depth);
      tally.meanDepth +=
        ((depth - tally.meanDepth) * area) / Math.max(area, tally.visibleArea - tally.capArea);
      const vertex = nearestCorner(triangles, triangle, u, across - u);
      depths[vertex] = Math.max(depths[vertex], depth);
    }
  }
  return { tallies, depths };
}

/** The first of `outers` that the sample pokes through, with the hit left in `ray`; or -1. */
function outermostBeneath(
  outers: readonly Sampled[],
  guesses: Int32Array,
  height: number,
  skin?: SignedDistance,
): number {
  ray.origin.set(point.x, point.y, point.z);
  ray.direction.set(out.x, out.y, out.z);
  const reach = skin ? Math.abs(height) + SUNKEN_REACH : COVER_REACH;
  for (let outer = 0; outer < outers.length; outer++) {
    const { bvh } = outers[outer];
    if (ray.span(TOUCHING, COVER_REACH).any(bvh, guesses[outer])) {
      guesses[outer] = ray.triangle;
      continue;
    }
    if (!ray.span(-reach, TOUCHING).last(bvh) || ray.incidence(bvh) < EDGE_ON) continue;
    if (!skin?.isPastMiddle(point, out, height, -ray.distance - height)) return outer;
  }
  return -1;
}
