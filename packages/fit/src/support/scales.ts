import { trianglesWithin } from '../geometry/adjacency.js';
import { ClosestPoint } from '../geometry/closest-point.js';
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
const SPREAD_SWEEPS = 12;
/** A scale that would grow by less than this stays as it is. */
const SETTLED = 0.01;
const SMOOTHING_PASSES = 2;

/** What holds a garment's vertices back, whatever covers it: each other, and the skin. */
export interface Restraints {
  readonly edges: Uint32Array;
  readonly skinLimit: SkinLimit;
}

const closest = new ClosestPoint();
const vector = new Vector();

/** How far each vertex goes along its offset, 0 to 1. */
export function solveScales(
  surface: Surface,
  authored: Authored,
  coverage: Coverage,
  { edges, skinLimit }: Restraints,
): Float32Array {
  const clearances = ringClearances(edges, coverage.clearances);
  const needed = clearances.map((clearance, vertex) =>
    Math.min(
      1,
      Math.max(0, CLEARANCE - clearance) / (vector.load(authored.offsets, vertex).length() + FLAT),
    ),
  );
  const scales = pressedScales(surface, authored, coverage);
  spread(surface.positions, edges, needed, scales);
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) evenOut(edges, needed, scales);
  skinLimit.apply(ringClearances(edges, outermost(coverage)), scales);
  return scales.map((scale, vertex) => Math.min(1, scale) * authored.present[vertex]);
}

/**
 * The clearances for which a vertex may go under the skin. A lining does not justify that, so the
 * outermost surface counts, unless the innermost is so far beneath that it must be a cap.
 */
function outermost({ clearances, shellClearances }: Coverage): Float32Array {
  return clearances.map((clearance, vertex) =>
    clearance < -LINING_DEPTH ? clearance : Math.max(clearance, shellClearances[vertex]),
  );
}

/** For each vertex, the least clearance of it and its neighbours: whole triangles must get under. */
function ringClearances(edges: Uint32Array, clearances: Float32Array): Float32Array {
  const least = clearances.slice();
  for (let at = 0; at < edges.length; at += 2) {
    const a = edges[at];
    const b = edges[at + 1];
    if (clearances[b] < least[a]) least[a] = clearances[b];
    if (clearances[a] < least[b]) least[b] = clearances[a];
  }
  return least;
}

/** The squeeze that weight and cap ask for, whether or not anything clips. */
function pressedScales(
  { positions, triangles }: Surface,
  { weights }: Authored,
  { clearances, capped }: Coverage,
): Float32Array {
  const bare = new Uint8Array(clearances.length).map((_, vertex) =>
    Number(clearances[vertex] === Infinity),
  );
  // Distance through space, not along edges, so that a button sinks as far as its cloth.
  const bareCloth = new Bvh(positions, trianglesWithin(triangles, bare));
  const scales = new Float32Array(clearances.length);
  for (let vertex = 0, guess = -1; vertex < scales.length; vertex++) {
    if (bare[vertex]) continue;
    closest.point.load(positions, vertex);
    closest.find(bareCloth, guess, EDGE_RAMP);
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
  edges: Uint32Array,
  needed: Float32Array,
  scales: Float32Array,
): void {
  const cones = needed.slice();
  for (let sweep = 0, grew = true; sweep < SPREAD_SWEEPS && grew; sweep++) {
    grew = false;
    for (let i = 0; i < edges.length; i += 2) {
      const at = sweep % 2 === 0 ? i : edges.length - 2 - i;
      const a = edges[at];
      const b = edges[at + 1];
      if (Math.abs(cones[a] - cones[b]) < SETTLED) continue;
      const low = cones[a] < cones[b] ? a : b;
      const raised =
        Math.max(cones[a], cones[b]) - vector.between(positions, a, b).length() / TUCK_LENGTH;
      if (raised < cones[low] + SETTLED) continue;
      cones[low] = raised;
      grew = true;
    }
  }
  for (let vertex = 0; vertex < scales.length; vertex++)
    scales[vertex] = Math.max(scales[vertex], cones[vertex]);
}

/** Averages each scale with its neighbours', but never to less than is `needed`. */
function evenOut(edges: Uint32Array, needed: Float32Array, scales: Float32Array): void {
  const sums = scales.slice();
  const counts = new Float32Array(scales.length).fill(1);
  for (let at = 0; at < edges.length; at += 2) {
    const a = edges[at];
    const b = edges[at + 1];
    sums[a] += scales[b];
    sums[b] += scales[a];
    counts[a]++;
    counts[b]++;
  }
  for (let vertex = 0; vertex < scales.length; vertex++) {
    scales[vertex] = Math.max(needed[vertex], sums[vertex] / counts[vertex]);
  }
}
