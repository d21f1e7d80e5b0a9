import { Region } from '../geometry/region.js';
import { Vector } from '../geometry/vector.js';
import { Alteration } from './alteration.js';
import { Cloth, type Probes } from './cloth.js';
import { PokeWatch } from './pokes.js';
import { SagWatch } from './sags.js';
import {
  HOLD,
  GAP,
  LAST_RADIUS,
  LOG,
  MIN_RADIUS,
  ROUNDS,
  SHRINK,
  SKIN_GAP,
  STRETCH,
  TURN,
  FIRM,
} from './tuning.js';

/** After a round, only what lies within this of the cloth that moved is tested again, in metres. */
const RETEST_RANGE = 0.04;

const point = new Vector();

/**
 * Moves a cloth out until it clears the body and the `inners`, which stay where they are. It tests
 * both ways, since either surface can come through between the points of the other.
 */
export function lift(start: Cloth, body: Probes, inners: readonly Cloth[]): Cloth {
  const alteration = new Alteration(new Cloth(start.pattern, start.skin, start));
  const { cloth, demands, moved } = alteration;
  const pokes = [
    new PokeWatch(body, SKIN_GAP, cloth),
    ...inners.map((inner) => new PokeWatch(inner, GAP, cloth)),
  ];
  const sags = new SagWatch(cloth, body, inners);
  let stirred: Region | undefined;
  for (let round = 0; round < ROUNDS; round++) {
    const depth = sunkenDepth(cloth);
    const counts = pokes.map(
      (watch) => (watch.collect(demands, depth, stirred, round < HOLD), demands.count),
    );
    sags.collect(demands, moved, round === 0);
    if (LOG) {
      let m = 0,
        w = 0;
      for (let i = 0; i < demands.count; i++)
        if (demands.shortfall(i) > m) m = demands.shortfall((w = i));
      console.log(
        cloth.pattern.vertexCount,
        cloth.heights.length,
        round,
        counts.join(),
        demands.count,
        (m * 1e3).toFixed(1),
        demands.count && demands.sample(w, cloth.positions, point),
      );
    }
    if (demands.count > 0) {
      const minRadius = Math.max(LAST_RADIUS, MIN_RADIUS * SHRINK ** round);
      // What is left after the first rounds cannot be cleared without stretching.
      alteration.apply({ minRadius, sidedness: TURN }, round < FIRM ? STRETCH : Infinity);
    } else if (!alteration.unturn()) {
      return cloth;
    }
    cloth.locateEdges(moved);
    stirred = regionOf(cloth, moved);
  }
  if (alteration.unturn()) cloth.locateEdges(moved);
  return cloth;
}

/** How far under the skin the cloth reaches. */
function sunkenDepth({ heights, inert }: Cloth): number {
  let lowest = 0;
  for (let probe = 0; probe < heights.length; probe++) {
    if (heights[probe] < lowest && !inert[probe]) lowest = heights[probe];
  }
  return -lowest;
}

function regionOf({ points, heights, pattern }: Cloth, moved: Uint8Array): Region {
  const region = new Region(RETEST_RANGE);

  for (let probe = 0; probe < heights.length; probe++) {
    if (pattern.isCarried(probe, moved)) region.add(point.load(points, probe));
  }
  return region;
}
