import { sequence, sortByDigit } from '../geometry/spatial-order.js';
import { Vector } from '../geometry/vector.js';
import type { Demands } from './demands.js';

export interface SwellShape {
  /** In metres. */
  readonly minRadius: number;
  /** How soon a swell dies away on cloth that faces another way; at 1/4 it ends at the far side. */
  readonly sidedness: number;
  /** By vertex, how far it can sink. Cloth with less room sinks less, which flattens its folds. */
  readonly room?: Float32Array;
}

/** A shortfall under this, in metres, counts as met. */
const MET = 2e-4;
/** Demands are ranked by their shortfall in steps of this. */
const RANK_STEP = 2e-4;
const LAST_RANK = 1023;
const SWEEPS = 3;
/** The share of a shortfall that each sweep but the last makes up. */
const STEP = 0.7;
/** A swell is at least this much wider than it is high. */
const RADIUS_PER_MOVE = 4;

const centre = new Vector();
const facing = new Vector();
const direction = new Vector();
const offset = new Vector();

/**
 * Meets demands, the worst first, each with a smooth swell of all the cloth round it. A swell
 * reaches through space, so pockets, buttons and linings ride along, and it is wide for its height,
 * so it cannot fold the cloth. It mostly meets its neighbours too, which then cost nothing.
 */
export function meetDemands(demands: Demands, shape: SwellShape): void {
  const order = worstFirst(demands);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    // Short steps at first, since overlapping swells add up.
    const step = sweep === SWEEPS - 1 ? 1 : STEP;
    for (let i = 0; i < order.length; i++) {
      const shortfall = demands.shortfall(order[i]);
      if (shortfall < MET) continue;
      swell(
        demands,
        order[i],
        step * shortfall + MET,
        Math.max(shape.minRadius, RADIUS_PER_MOVE * shortfall),
        shape,
      );
    }
  }
}

function worstFirst(demands: Demands): Int32Array {
  const ranks = new Int32Array(demands.count);
  for (let demand = 0; demand < ranks.length; demand++) {
    ranks[demand] = Math.max(0, LAST_RANK - Math.max(0, demands.shortfall(demand)) / RANK_STEP);
  }
  const order = new Int32Array(ranks.length);
  sortByDigit(ranks, sequence(ranks.length), new Int32Array(ranks.length), order, 0);
  return order;
}

function swell(
  demands: Demands,
  demand: number,
  height: number,
  wanted: number,
  { sidedness, room }: SwellShape,
): void {
  const { positions, facings, pattern } = demands.cloth;
  const { rest, grid } = pattern;
  demands.sample(demand, rest, centre);
  demands.sample(demand, facings, facing);
  direction.load(demands.directions, demand);
  const u = demands.weights[2 * demand];
  const v = demands.weights[2 * demand + 1];
  let spread = 0;
  let ownRoom = 0;
  for (let k = 0; k < 3; k++) {
    const vertex = demands.corners[3 * demand + k];
    const weight = k === 0 ? 1 - u - v : k === 1 ? u : v;
    spread += weight * offset.load(rest, vertex).step(offset, centre, -1).dot(offset);
    if (room) ownRoom += weight * room[vertex];
  }
  // On coarse cloth the swell must be wide enough to reach the corners that carry the point.
  const squaredRadius = wanted * wanted + 4 * spread;
  const count = grid.within(centre, Math.sqrt(squaredRadius));
  const { found, squaredDistances } = grid;
  const carried = 1 - spread / squaredRadius;
  const peak = height / (carried * carried);
  for (let i = 0; i < count; i++) {
    const vertex = found[i];
    const turn = offset.load(facings, vertex).step(offset, facing, -1).dot(offset);
    const nearness = 1 - squaredDistances[i] / squaredRadius - sidedness * turn;
    if (nearness <= 0) continue;
    const give = room ? Math.min(1, room[vertex] / (ownRoom + 1e-6)) : 1;
    direction.addTo(positions, vertex, peak * give * nearness * nearness);
  }
}
