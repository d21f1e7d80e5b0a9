import { findWayOut } from '../caps.js';
import { Ray } from '../geometry/ray.js';
import { Vector } from '../geometry/vector.js';
import { TOUCHING } from '../skin.js';
import { Alteration } from './alteration.js';
import type { Cloth } from './cloth.js';
import {
  BURIED,
  DEEP,
  DEEP_RADIUS,
  DEEP_ROUNDS,
  DEEP_STEP,
  DEEP_STRETCH,
  DEEP_TURN,
  LET_OUT,
  MAXSTRETCH,
  STRETCH,
  WALL,
} from './tuning.js';

const ray = new Ray();
const move = new Vector();

/**
 * Brings cloth that lies deep in the body up to just under the skin, in broad swells and short
 * steps: the closest skin is a poor guide from far inside, and improves with every step.
 */
export function letOut(cloth: Cloth): Cloth {
  const { cut, vertexCount } = cloth.pattern;
  const alteration = new Alteration(cloth);
  for (let round = 0; round < DEEP_ROUNDS && findSunken(alteration); round++) {
    alteration.apply({ minRadius: DEEP_RADIUS, sidedness: DEEP_TURN }, DEEP_STRETCH);
    cloth.survey();
  }
  for (let vertex = 0; vertex < vertexCount; vertex++) {
    if (cloth.heights[vertex] < -BURIED) cloth.inert[vertex] = 1;
  }
  cloth.locateEdges(new Uint8Array(vertexCount).fill(1));
  for (let vertex = 0; vertex < vertexCount; vertex++) {
    const travel = move.load(cloth.positions, vertex).addFrom(cut, vertex, -1).length();
    cloth.allowances[vertex] = Math.min(MAXSTRETCH - STRETCH, LET_OUT * travel);
  }
  return cloth;
}

function findSunken({ cloth, demands }: Alteration): boolean {
  const { positions, outs, heights, facings, inert, steep, tree } = cloth;
  for (let vertex = 0; vertex < cloth.pattern.vertexCount; vertex++) {
    const depth = -heights[vertex];
    if (depth < DEEP || inert[vertex]) continue;
    if (steep[vertex]) {
      // Behind a bulge the closest skin lies to the side, and the way out is straight ahead.
      const way = findWayOut(cloth, vertex, cloth.skin);
      if (
        way &&
        way.direction.dotAt(outs, vertex) > 0 &&
        !way.span(2 * TOUCHING, way.distance + WALL).any(tree, -1)
      ) {
        demands.atProbe(vertex, way.direction, Math.min(DEEP_STEP, depth - DEEP / 2));
      }
      continue;
    }
    ray.origin.load(positions, vertex);
    ray.direction.load(outs, vertex);
    const isLining = ray.span(2 * TOUCHING, depth + WALL).any(tree, -1);
    if (isLining) continue;
    ray.direction.addFrom(facings, vertex, 2).normalize();
    demands.atProbe(vertex, ray.direction, Math.min(DEEP_STEP, depth - DEEP / 2));
  }
  return demands.count > 0;
}
