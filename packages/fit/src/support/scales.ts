import { ClosestPoint } from '../geometry/closest-point.js';
import type { Graph } from '../geometry/graph.js';
import { limitSlope } from '../geometry/limit-slope.js';
import type { Surface } from '../geometry/surface.js';
import { Bvh } from '../geometry/bvh.js';
import { Vector } from '../geometry/vector.js';
import { FLAT, type Authored } from './authored.js';
import type { Coverage } from './coverage.js';
import type { SkinLimit } from './skin-stop.js';

/** How far a covered vertex goes by itself, at weight 0 and at weight 1. */
const SOFT_SCALE = 0.65;
const STIFF_SCALE = 0.25;
/** What an uncapped cover adds to that. */
const CRUSH_SCALE = 0.35;
/** A vertex goes at least far enough to lie this far under its cover, in metres. */
const CLEARANCE = 0.005;
/** A surface further than this beneath a vertex is a cap, not a lining. */
const LINING_DEPTH = 0.02;
/** The squeeze builds up over this distance from the edge of the cover. */
const EDGE_RAMP = 0.05;
/** A squeeze that clears a cover dies away over this distance, so that cloth tucks in smoothly. */
const TUCK_LENGTH = 0.05;
/** A scale that would grow by less than this stays as it is. */
const SETTLED = 0.01;
const SMOOTHING_PASSES = 2;

/** What holds a garment's vertices back, whatever covers it: each other, and the skin. */
export interface Restraints {
  readonly graph: Graph;
  readonly skinLimit: SkinLimit;
}

const closest = new ClosestPoint();
const vector = new Vector();

/** How far each vertex goes along its offset, 0 to 1. */
export function solveScales(
  surface: Surface,
  authored: Authored,
  coverage: Coverage,
  { graph, skinLimit }: Restraints,
): Float32Array {
  const { clearances, outermost } = ringClearances(graph, coverage);
  const needed = neededScales(authored, clearances);
  let scales = pressedScales(
    surface,
    authored,
    coverage,
    edgeOfCover(surface, coverage.clearances, clearances),
  );
  spread(surface.positions, graph, needed, scales);
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) scales = evenedOut(graph, needed, scales);
  skinLimit.apply(outermost, scales);
  for (let vertex = 0; vertex < scales.length; vertex++) scales[vertex] *= authored.present[vertex];
  return scales;
}

/**
 * For each vertex, the least clearance of it and its neighbours: whole triangles must get under.
 * A lining is no reason to go under the skin, so for that the `outermost` surface counts, unless the
 * innermost is so far beneath that it must be a cap.
 */
function ringClearances(
  { starts, neighbours }: Graph,
  { clearances: own, shellClearances }: Coverage,
): { clearances: Float32Array; outermost: Float32Array } {
  const clearances = own.slice();
  const outermost = new Float32Array(own.length).fill(Infinity);
  for (let vertex = 0; vertex < own.length; vertex++) {
    const inner = own[vertex];
    if (inner === Infinity) continue;
    const outer = inner < -LINING_DEPTH ? inner : Math.max(inner, shellClearances[vertex]);
    outermost[vertex] = Math.min(outermost[vertex], outer);
    for (let i = starts[vertex]; i < starts[vertex + 1]; i++) {
      const other = neighbours[i];
      clearances[other] = Math.min(clearances[other], inner);
      outermost[other] = Math.min(outermost[other], outer);
    }
  }
  return { clearances, outermost };
}

/** The squeeze that takes each vertex under its cover. */
function neededScales({ offsets }: Authored, clearances: Float32Array): Float32Array {
  const needed = new Float32Array(clearances.length);
  for (let vertex = 0; vertex < needed.length; vertex++) {
    const lack = CLEARANCE - clearances[vertex];
    if (lack > 0)
      needed[vertex] = Math.min(1, lack / (vector.load(offsets, vertex).length() + FLAT));
  }
  return needed;
}

/** The bare triangles that have a covered vertex next to them. */
function edgeOfCover(
  { positions, triangles }: Surface,
  own: Float32Array,
  ring: Float32Array,
): Bvh {
  const edge: number[] = [];
  for (let at = 0; at < triangles.length; at += 3) {
    const a = triangles[at];
    const b = triangles[at + 1];
    const c = triangles[at + 2];
    const isBare = Math.min(own[a], own[b], own[c]) === Infinity;
    if (isBare && Math.min(ring[a], ring[b], ring[c]) < Infinity) edge.push(a, b, c);
  }
  return new Bvh(positions, new Uint32Array(edge));
}

/** The squeeze that weight and cap ask for, whether or not anything clips. */
function pressedScales(
  { positions }: Surface,
  { weights }: Authored,
  { clearances, capped }: Coverage,
  edge: Bvh,
): Float32Array {
  const scales = new Float32Array(clearances.length);
  for (let vertex = 0, guess = -1; vertex < scales.length; vertex++) {
    if (clearances[vertex] === Infinity) continue;
    // Distance through space, not along edges, so that a button sinks as far as its cloth.
    closest.point.load(positions, vertex);
    closest.find(edge, guess, EDGE_RAMP);
    guess = closest.triangle;
    const inside = Math.sqrt(closest.squaredDistance) / EDGE_RAMP;
    const own = SOFT_SCALE + (STIFF_SCALE - SOFT_SCALE) * weights[vertex];
    scales[vertex] = inside * (2 - inside) * (own + CRUSH_SCALE * (1 - capped[vertex]));
  }
  return scales;
}

/** Raises `scales` to each needed one, falling off linearly with the distance from it. */
function spread(
  positions: Float32Array,
  graph: Graph,
  needed: Float32Array,
  scales: Float32Array,
): void {
  // A slope limit lowers values, so it is given the scales upside down.
  const negated = new Float32Array(needed.length);
  for (let vertex = 0; vertex < needed.length; vertex++) negated[vertex] = -needed[vertex];
  limitSlope(graph, positions, negated, { slope: 1 / TUCK_LENGTH, tolerance: SETTLED, ceiling: 0 });
  for (let vertex = 0; vertex < scales.length; vertex++)
    scales[vertex] = Math.max(scales[vertex], -negated[vertex]);
}

/** Averages each scale with its neighbours', but never to less than is `needed`. */
function evenedOut(
  { starts, neighbours }: Graph,
  needed: Float32Array,
  scales: Float32Array,
): Float32Array {
  const evened = new Float32Array(scales.length);
  for (let vertex = 0; vertex < scales.length; vertex++) {
    const start = starts[vertex];
    const end = starts[vertex + 1];
    let sum = scales[vertex];
    for (let i = start; i < end; i++) sum += scales[neighbours[i]];
    evened[vertex] = Math.min(1, Math.max(needed[vertex], sum / (1 + end - start)));
  }
  return evened;
}
