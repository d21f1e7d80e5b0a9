import { Region } from '../geometry/region.js';
import { Alteration } from './alteration.js';
import { Cloth, type Probes } from './cloth.js';
import { HemWatch } from './hems.js';
import { PokeWatch } from './pokes.js';
import { SagWatch } from './sags.js';
import { GAP, SKIN_GAP, STRETCH, SWELL } from './tuning.js';

/** After a round, only what lies within this of the cloth that moved is tested again, in metres. */
const RETEST_RANGE = 0.03;
const ROUNDS = 8;
/** Hems are drawn back up to this round, so that clipping has the last word. */
const HEM_ROUNDS = 2;
/** What is left after this many rounds cannot be cleared without stretching. */
const STRETCH_LIMITED_ROUNDS = 4;
/** Swells narrow by this factor each round, down to a least radius. */
const NARROWING = 0.7;
const LEAST_RADIUS = 0.012;

/**
 * Moves a cloth out until it clears the body and the `inners`, which stay where they are. It tests
 * both ways, since either surface can come through between the points of the other.
 */
export function lift(start: Cloth, body: Probes, inners: readonly Cloth[]): Cloth {
  const alteration = new Alteration(new Cloth(start.pattern, start.skin, start), { outward: true });
  const { cloth, demands, moved } = alteration;
  const around = regionOf(cloth, moved);
  const pokes = [
    new PokeWatch(body, SKIN_GAP, cloth, around),
    ...inners.map((inner) => new PokeWatch(inner, GAP, cloth, around)),
  ];
  const hems = new HemWatch(cloth);
  const sags = new SagWatch(cloth, body, inners);
  for (let index = 0; index < ROUNDS; index++) {
    const round = {
      coarse: index === 0,
      linings: index === 0,

      sunken: sunkenDepth(cloth),
      stirred: index > 1 ? regionOf(cloth, moved) : undefined,
    };
    for (const watch of pokes) watch.collect(demands, round);
    sags.collect(demands, moved, round);
    if (index < HEM_ROUNDS) hems.collect(demands);
    if (demands.count > 0) {
      const minRadius = Math.max(LEAST_RADIUS, SWELL.minRadius * NARROWING ** index);

      alteration.apply(
        { ...SWELL, minRadius },
        index < STRETCH_LIMITED_ROUNDS ? STRETCH : Infinity,
      );
    } else if (round.coarse) {
      continue;
    } else if (!alteration.unturn()) {
      return cloth;
    }
    cloth.locateEdges(moved);
  }
  if (alteration.unturn()) cloth.locateEdges(moved);
  return cloth;
}

/** How far under the skin the cloth reaches. */
function sunkenDepth({ heights, inert }: Cloth): number {
  let depth = 0;
  for (let probe = 0; probe < heights.length; probe++) {
    if (!inert[probe]) depth = Math.max(depth, -heights[probe]);
  }
  return depth;
}

function regionOf({ points, heights, pattern }: Cloth, moved: Uint8Array): Region {
  const region = new Region(RETEST_RANGE);

  for (let probe = 0; probe < heights.length; probe++) {
    if (pattern.isCarried(probe, moved)) region.add(points, probe);
  }
  return region;
}
