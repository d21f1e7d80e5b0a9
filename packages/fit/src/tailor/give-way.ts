import { touches } from '../geometry/adjacency.js';
import { squaredDistanceToBox } from '../geometry/closest-point.js';
import { Ray } from '../geometry/ray.js';
import { Vector } from '../geometry/vector.js';
import { COVER_REACH } from '../outfit/body.js';
import { Alteration } from './alteration.js';
import { Cloth } from './cloth.js';
import { EDGE_ON, GAP, SLACK, STRETCH, SWELL, WALL } from './tuning.js';

/** How far under the skin, in metres, an outer layer still makes an inner one give way. */
const UNDER_SKIN = 0.02;
/** The furthest that cloth is drawn in by one round. */
const MAX_DEPTH = 0.08;
const ROUNDS = 2;
/** The height that is kept for the cloth itself, and for each layer under it. */
const FLOOR = 0.003;
/** The share of its room that cloth gives up at most, so that its folds keep some depth. */
const CRUSH = 0.75;

const ray = new Ray();
const point = new Vector();

/** Squeezes a cloth under the `outers`, as far as its room over the skin and the `inners` allows. */
export function giveWay(start: Cloth, outers: readonly Cloth[], inners: readonly Cloth[]): Cloth {
  if (outers.length === 0) return start;
  const alteration = new Alteration(new Cloth(start.pattern, start.skin, start));
  const { cloth, demands, moved } = alteration;
  const floors = floorsOf(cloth, inners);
  const room = new Float32Array(floors.length);
  for (let round = 0; round < ROUNDS; round++) {
    for (let probe = 0; probe < room.length; probe++)
      room[probe] = Math.max(0, cloth.heights[probe] - floors[probe]);
    for (const outer of outers) findOverhangs(alteration, outer, room);
    if (demands.count === 0) return round === 0 ? start : cloth;
    alteration.apply({ ...SWELL, room }, STRETCH);
    cloth.locateEdges(moved);
  }
  return cloth;
}

/** By probe, the least height that it may be squeezed to. */
function floorsOf({ points, heights }: Cloth, inners: readonly Cloth[]): Float32Array {
  const floors = new Float32Array(heights.length);
  for (let probe = 0; probe < floors.length; probe++) {
    const { x, y, z } = point.load(points, probe);
    let floor = FLOOR;
    for (let i = 0; i < inners.length; i++) {
      if (squaredDistanceToBox(inners[i].bvh.bounds, 0, x, y, z) === 0) floor += FLOOR;
    }
    floors[probe] = floor + Math.max(0, heights[probe] - floor) * (1 - CRUSH);
  }
  return floors;
}

function findOverhangs(
  { cloth, demands, moved }: Alteration,
  outer: Cloth,
  room: Float32Array,
): void {
  const { points, outs, heights, inert, adrift, pattern } = cloth;
  const { bvh } = outer;
  for (let probe = 0; probe < room.length; probe++) {
    if (room[probe] < GAP * SLACK || inert[probe]) continue;
    if (!pattern.isCarried(probe, moved)) continue;
    ray.origin.load(points, probe);
    ray.direction.load(outs, probe);
    const reach = adrift[probe] ? heights[probe] : Math.min(MAX_DEPTH, heights[probe] + UNDER_SKIN);
    if (!ray.span(-reach, GAP * SLACK).last(bvh) || ray.incidence(bvh) < EDGE_ON) continue;
    if (touches(bvh.triangles, ray.triangle, outer.inert)) continue;
    const depth = -ray.distance;
    // With a shell above, it is only a lining that lies beneath, and not worth a deep squeeze.
    if (depth > WALL && ray.span(0, COVER_REACH).any(bvh, -1)) continue;
    demands.atProbe(probe, ray.direction.scale(-1), Math.min(room[probe], GAP + depth));
  }
}
