import type { Graph } from './graph.js';
import { squaredDistance } from './vector.js';

export interface SlopeLimit {
  /** The most that a value may rise per metre. */
  readonly slope: number;
  /** A value that would fall by no more than this stays as it is. */
  readonly tolerance?: number;
  /** No value is above this, so one that is at it lowers no other. */
  readonly ceiling?: number;
}

/** Lowers each value, in place, until it exceeds no neighbour's by more than the slope allows. */
export function limitSlope(
  { starts, neighbours }: Graph,
  positions: Float32Array,
  values: Float32Array,
  { slope, tolerance = 1e-4, ceiling = Infinity }: SlopeLimit,
): Float32Array {
  const isQueued = new Uint8Array(values.length);
  let queue: number[] = [];
  for (let node = 0; node < values.length; node++) {
    isQueued[node] = Number(values[node] < ceiling);
    if (isQueued[node]) queue.push(node);
  }
  while (queue.length > 0) {
    const next: number[] = [];
    for (const node of queue) {
      isQueued[node] = 0;
      for (let at = starts[node]; at < starts[node + 1]; at++) {
        const other = neighbours[at];
        const enough = values[other] - tolerance;
        if (values[node] >= enough) continue;
        const limit = values[node] + slope * Math.sqrt(squaredDistance(positions, node, other));
        if (limit >= enough) continue;
        values[other] = limit;
        if (!isQueued[other]) next.push(other);
        isQueued[other] = 1;
      }
    }
    queue = next;
  }
  return values;
}
