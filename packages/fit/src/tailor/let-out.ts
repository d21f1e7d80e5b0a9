import { findWayOut } from '../caps.js';
import { someAround } from '../geometry/adjacency.js';
import { Ray } from '../geometry/ray.js';
import { Region } from '../geometry/region.js';
import { Vector } from '../geometry/vector.js';
import { TOUCHING } from '../geometry/signed-distance.js';
import { Alteration } from './alteration.js';
import type { Cloth } from './cloth.js';
import { STRETCH, WALL } from './tuning.js';

/** How far round a cap, in metres, its rim is taken to reach. */
const CAP_RIM = 0.02;
/** Cloth further under the skin than this is let out; the rest is left to the lift. */
const DEEP = 0.012;
/** Cloth that stays further under it than this is given up. */
const BURIED = 0.025;
const ROUNDS = 6;
const STEP = 0.035;
const BROAD_SWELL = { minRadius: 0.12, sidedness: 0.15 };
/** The stretch allowed while letting out, and the most that the later stages then allow. */
const LET_OUT_STRETCH = 1.6;
const MAX_STRETCH = 1.75;
/** The further stretch that each metre of travel excuses. */
const STRETCH_PER_TRAVEL = 12;

const ray = new Ray();
const move = new Vector();

/**
 * Brings cloth that lies deep in the body up to just under the skin, in broad swells and short
 * steps: the closest skin is a poor guide from far inside, and improves with every step.
 */
export function letOut(cloth: Cloth): Cloth {
  const { cut, vertexCount } = cloth.pattern;
  const alteration = new Alteration(cloth, { rough: true });
  for (let round = 0; round < ROUNDS && findSunken(alteration); round++) {
    alteration.apply(BROAD_SWELL, LET_OUT_STRETCH);
    cloth.survey();
  }
  settleCaps(cloth);
  cloth.locateEdges(new Uint8Array(vertexCount).fill(1));
  for (let vertex = 0; vertex < vertexCount; vertex++) {
    const travel = move.load(cloth.positions, vertex).addFrom(cut, vertex, -1).length();
    cloth.allowances[vertex] = Math.min(MAX_STRETCH - STRETCH, STRETCH_PER_TRAVEL * travel);
  }
  return cloth;
}

/**
 * What is still buried is a lining that nobody sees, and joins the caps. Round those, steep cloth
 * is their rim; elsewhere it is a fold or a pocket, and is lifted like the rest.
 */
function settleCaps({
  positions,
  heights,
  inert,
  steep,
  pattern: { edges, vertexCount },
}: Cloth): void {
  for (let vertex = 0; vertex < vertexCount; vertex++) {
    if (heights[vertex] < -BURIED) inert[vertex] = 1;
  }
  const nearCaps = new Region(CAP_RIM);
  for (let end = 0; end < edges.length; end++) {
    if (inert[edges[end]]) nearCaps.add(positions, edges[end ^ 1]);
  }
  for (let vertex = 0; vertex < vertexCount; vertex++) {
    if (steep[vertex] && !nearCaps.has(positions, vertex)) steep[vertex] = 0;
  }
}

/** A hem's lip is steep too, but beside flat cloth. Moved square to itself, it would slide back. */
function isLip({ steep, triangles, fans, pattern }: Cloth, vertex: number): boolean {
  return someAround(
    triangles,
    fans,
    vertex,
    (other) => !steep[other] && move.between(pattern.cut, vertex, other).length() < WALL,
  );
}

function findSunken({ cloth, demands }: Alteration): boolean {
  const { positions, outs, heights, facings, inert, steep, bvh } = cloth;
  for (let vertex = 0; vertex < cloth.pattern.vertexCount; vertex++) {
    const depth = -heights[vertex];
    if (depth < DEEP || inert[vertex]) continue;
    if (steep[vertex] && !isLip(cloth, vertex)) {
      // Behind a bulge the closest skin lies to the side, and the way out is straight ahead.
      const way = findWayOut(cloth, vertex, cloth.skin);
      if (
        way &&
        way.direction.dotAt(outs, vertex) > 0 &&
        !way.span(2 * TOUCHING, way.distance + WALL).any(bvh, -1)
      ) {
        demands.atProbe(vertex, way.direction, Math.min(STEP, depth - DEEP / 2));
      }
      continue;
    }
    ray.origin.load(positions, vertex);
    ray.direction.load(outs, vertex);
    const isLining = ray.span(2 * TOUCHING, depth + WALL).any(bvh, -1);
    if (isLining) continue;
    ray.direction.addFrom(facings, vertex, 2).normalize();
    demands.atProbe(vertex, ray.direction, Math.min(STEP, depth - DEEP / 2));
  }
  return demands.count > 0;
}
