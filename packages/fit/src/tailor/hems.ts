import { someAround } from '../geometry/adjacency.js';
import { smooth } from '../geometry/smooth.js';
import { Vector } from '../geometry/vector.js';
import type { Cloth } from './cloth.js';
import type { Demands } from './demands.js';

/** Smoothing draws a hem back by more than this, in metres. */
const LEAST_LEAD = 0.002;
/** A hem that moves also grows by this share of the way, up to a limit. */
const GROWTH = 0.35;
const MAX_GROWTH = 0.005;
/** A hem is drawn back by at most this in a round, and not at all for less than `SLIP`. */
const MAX_PULL = 0.008;
const SLIP = 0.0015;

/** Cloth is ahead of a vertex when it adjoins it or is this close, and is within this cosine. */
const LOOK_AHEAD = 0.05;
const AHEAD = 0.6;

const ahead = new Vector();
const travel = new Vector();

/** Keeps the hems of a cloth from sliding back and baring what they covered. */
export class HemWatch {
  /** By vertex, its place after smoothing, which pulls a hem back from its edge. */
  private readonly drawnBack: Float32Array;

  constructor(private readonly cloth: Cloth) {
    const { cut, edges } = cloth.pattern;

    this.drawnBack = cut.slice();
    smooth(this.drawnBack, edges);
  }

  collect(demands: Demands): void {
    const { positions, outs, inert, pattern } = this.cloth;
    for (let vertex = 0; vertex < pattern.vertexCount; vertex++) {
      if (inert[vertex]) continue;
      ahead.load(pattern.cut, vertex).addFrom(this.drawnBack, vertex, -1);
      if (ahead.addFrom(outs, vertex, -ahead.dotAt(outs, vertex)).length() < LEAST_LEAD) continue;
      travel.load(positions, vertex).addFrom(pattern.cut, vertex, -1);
      const behind = Math.min(MAX_GROWTH, GROWTH * travel.length()) - ahead.normalize().dot(travel);
      if (behind > SLIP && this.isHem(vertex))
        demands.atProbe(vertex, ahead, Math.min(MAX_PULL, behind));
    }
  }

  /** Whether no cloth lies ahead. Many hems are folded under, so open edges would not tell. */
  private isHem(vertex: number): boolean {
    const { rest, grid, fans, bvh } = this.cloth.pattern;
    // Mostly a neighbour lies ahead, which spares the search.
    if (someAround(bvh.triangles, fans, vertex, (other) => liesAhead(rest, vertex, other)))
      return false;
    const count = grid.within(travel.load(rest, vertex), LOOK_AHEAD);
    for (let i = 0; i < count; i++) if (liesAhead(rest, vertex, grid.found[i])) return false;
    return true;
  }
}

function liesAhead(rest: Float32Array, vertex: number, other: number): boolean {
  const lead = travel.between(rest, vertex, other).dot(ahead);
  const squared = travel.dot(travel);
  return lead > LEAST_LEAD && lead * lead > AHEAD * AHEAD * squared;
}
