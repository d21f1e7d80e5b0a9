import { Ray } from '../geometry/ray.js';
import { squaredDistanceToBox } from '../geometry/closest-point.js';
import { Vector } from '../geometry/vector.js';
import { StrainGuard } from '../strain.js';
import { Cloth } from './cloth.js';
import { Demands } from './demands.js';
import { meetDemands } from './swells.js';
import {
  CRUSH,
  EDGE_ON,
  FLOOR,
  GAP,
  MIN_RADIUS,
  RELAX,
  SLACK,
  SQ_ROUNDS,
  STRETCH,
} from './tuning.js';

/** How far under the skin, in metres, an outer layer still makes an inner one give way. */
const UNDER_SKIN = 0.02;

const ray = new Ray();
const inward = new Vector();
const point = new Vector();

/** Squeezes a cloth under the `outers`, as far as the room over the skin and the `inners` allows. */
export function giveWay(
  start: Cloth,
  outers: readonly Cloth[],
  innerBounds: readonly Float32Array[],
): Cloth {
  if (outers.length === 0) return start;
  const cloth = new Cloth(start.pattern, start.skin, start);
  const { cut: rest, vertexCount } = cloth.pattern;
  const floors = cloth.heights.map((height, probe) => {
    const { x, y, z } = point.load(cloth.points, probe);
    let floor = FLOOR;
    for (const bounds of innerBounds)
      if (squaredDistanceToBox(bounds, 0, x, y, z) === 0) floor += FLOOR;
    return floor + Math.max(0, height - floor) * (1 - CRUSH);
  });
  const guard = new StrainGuard(
    rest,
    cloth.positions,
    cloth.tree.triangles,
    new Float32Array(vertexCount).fill(1),
  );
  guard.allowances = cloth.allowances;
  const demands = new Demands(cloth);
  for (let round = 0; round < SQ_ROUNDS; round++) {
    const room = cloth.heights.map((height, probe) => Math.max(0, height - floors[probe]));
    demands.count = 0;
    for (const outer of outers) findOverhangs(cloth, outer, room, demands);
    if (demands.count === 0) return round === 0 ? start : cloth;
    const moved = new Uint8Array(vertexCount);
    meetDemands(demands, MIN_RADIUS, moved, room);
    for (let vertex = 0; vertex < vertexCount; vertex++) if (moved[vertex]) guard.watch(vertex);
    guard.relax(STRETCH, RELAX);
    cloth.refresh();
  }
  return cloth;
}

function findOverhangs(cloth: Cloth, outer: Cloth, room: Float32Array, demands: Demands): void {
  const { tree } = outer;
  for (let probe = 0; probe < room.length; probe++) {
    if (room[probe] < GAP * SLACK || cloth.inert[probe]) continue;
    ray.origin.load(cloth.points, probe);
    ray.direction.load(cloth.outs, probe);
    if (
      !ray.span(-cloth.heights[probe] - UNDER_SKIN, GAP * SLACK).last(tree) ||
      ray.squareness(tree) < EDGE_ON
    )
      continue;
    if (outer.isInert(ray.triangle)) continue;
    const depth = -ray.distance;
    if (depth > 0.08 || (depth > 0.02 && ray.span(0, 0.05).any(tree, -1))) continue;
    demands.atProbe(
      probe,
      inward.load(cloth.outs, probe).scale(-1),
      Math.min(room[probe], GAP + depth),
    );
  }
}
