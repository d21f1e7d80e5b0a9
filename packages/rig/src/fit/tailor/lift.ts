import { Ray } from '../geometry/ray.js';
import { Vector } from '../geometry/vector.js';
import { COVER_REACH, SUNKEN_REACH } from '../skin.js';
import { StrainGuard } from '../strain.js';
import { Cloth, type Probes } from './cloth.js';
import { Demands } from './demands.js';
import { meetDemands } from './swells.js';
import {
  SHALLOW,
  AGREE,
  MAX_STEP,
  EDGE_ON,
  GAP,
  LAST_RADIUS,
  LINING,
  LOG,
  MIN_RADIUS,
  RELAX,
  ROUNDS,
  SHRINK,
  SKIN_GAP,
  SLACK,
  STRETCH,
  WALL,
} from './tuning.js';

const ray = new Ray();
const out = new Vector();

export function lift(start: Cloth, body: Probes, inners: readonly Cloth[]): Cloth {
  const cloth = new Cloth(start.pattern, start.skin, start);
  const { cut: rest, vertexCount } = cloth.pattern;
  const guard = new StrainGuard(
    rest,
    cloth.positions,
    cloth.tree.triangles,
    new Float32Array(vertexCount).fill(1),
  );
  guard.allowances = cloth.allowances;
  for (let v = 0; v < vertexCount; v++) if (cloth.allowances[v] > 0.05) guard.watch(v);
  const demands = new Demands(cloth);
  const lowers = [body, ...inners];
  const covers = lowers.map((lower) => new Int32Array(lower.heights.length).fill(-1));
  const lasts = [...lowers, cloth].map((lower) =>
    new Float32Array(lower.heights.length).fill(Infinity),
  );
  for (let round = 0; round < ROUNDS; round++) {
    demands.count = 0;
    const counts = lowers.map(
      (lower, index) => (
        findPokes(cloth, lower, index === 0 ? SKIN_GAP : GAP, covers[index], lasts[index], demands),
        demands.count
      ),
    );
    findSunken(cloth, inners, demands, round === 0, lasts[lowers.length]);
    if (LOG) {
      let m = 0;
      for (let i = 0; i < demands.count; i++) m = Math.max(m, demands.shortfall(i));
      console.log(
        vertexCount,
        cloth.heights.length,
        round,
        counts.join(),
        demands.count,
        (m * 1e3).toFixed(1),
      );
    }
    if (demands.count === 0) break;
    const moved = new Uint8Array(vertexCount);
    meetDemands(demands, Math.max(LAST_RADIUS, MIN_RADIUS * SHRINK ** round), moved);
    for (let vertex = 0; vertex < vertexCount; vertex++) if (moved[vertex]) guard.watch(vertex);
    guard.relax(round < ROUNDS - 3 ? STRETCH : Infinity, RELAX);
    if (round === ROUNDS - 1) guard.relax(Infinity, 100);
    cloth.refresh();
  }
  return cloth;
}

function findPokes(
  cloth: Cloth,
  lower: Probes,
  gap: number,
  covers: Int32Array,
  lasts: Float32Array,
  demands: Demands,
): void {
  const { tree, skin, outs: clothOuts } = cloth;
  const { points, outs, heights, inert } = lower;
  for (let probe = 0, guess = -1; probe < heights.length; probe++) {
    if (inert[probe] || heights[probe] < 0) continue;
    const last = lasts[probe];
    lasts[probe] = 0;
    ray.origin.load(points, probe);
    ray.direction.load(outs, probe);
    if (ray.span(gap * SLACK, COVER_REACH).any(tree, covers[probe] < 0 ? guess : covers[probe])) {
      covers[probe] = guess = ray.triangle;
      continue;
    }
    const height = heights[probe];
    if (
      !ray.span(-Math.abs(height) - SUNKEN_REACH, gap * SLACK).last(tree) ||
      ray.squareness(tree) < EDGE_ON
    )
      continue;
    if (out.blend(clothOuts, tree.triangles, ray.triangle, ray.u, ray.v).dot(ray.direction) < AGREE)
      continue;
    if (cloth.isInert(ray.triangle)) continue;
    if (skin.isPastMiddle(ray.origin, ray.direction, height, -ray.distance - height)) continue;
    const depth = gap - ray.distance;
    if (
      depth > SHALLOW &&
      (depth > last - 0.002 ||
        cloth.isSteep(
          tree.triangles[3 * ray.triangle + (ray.u + ray.v < 0.5 ? 0 : ray.u > ray.v ? 1 : 2)],
        ))
    ) {
      lasts[probe] = Math.min(last, depth);
      continue;
    }
    lasts[probe] = depth;
    demands.atHit(ray, Math.min(MAX_STEP, gap - ray.distance));
  }
}

function findSunken(
  cloth: Cloth,
  inners: readonly Cloth[],
  demands: Demands,
  first: boolean,
  lasts: Float32Array,
): void {
  const { points, outs, heights, tree } = cloth;
  for (let probe = 0; probe < heights.length; probe++) {
    ray.origin.load(points, probe);
    ray.direction.load(outs, probe);
    if (cloth.inert[probe]) continue;
    let depth = heights[probe] < SKIN_GAP * SLACK ? SKIN_GAP - heights[probe] : 0;
    for (let i = 0; i < inners.length; i++) {
      const inner = inners[i];
      if (!ray.span(-GAP * SLACK, WALL).last(inner.tree) || inner.isInert(ray.triangle)) continue;
      if (
        out.blend(inner.outs, inner.tree.triangles, ray.triangle, ray.u, ray.v).dot(ray.direction) <
        0.5
      )
        continue;
      depth = Math.max(depth, ray.distance + GAP);
    }
    const last = lasts[probe];
    lasts[probe] = Math.min(last, depth);
    if (depth === 0 || (depth > SHALLOW && depth > last - 0.002)) continue;
    if (
      (depth > LINING || !first) &&
      (cloth.isSteep(probe) || ray.span(2e-4, depth + WALL).any(tree, -1))
    )
      continue;
    demands.atProbe(probe, ray.direction, Math.min(MAX_STEP, depth));
  }
}
