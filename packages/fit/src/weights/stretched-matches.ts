// Cloth that spans two limbs, as a skirt does, would tear if each side of it copied its own limb.
// It shows as two matches that are much further apart along the skin than along the cloth.
import type { Graph } from '../geometry/graph.js';
import { limitSlope } from '../geometry/limit-slope.js';
import type { SignedDistance } from '../geometry/signed-distance.js';
import { coarsen, meshGraph } from '../geometry/surface-graph.js';
import { Vector } from '../geometry/vector.js';
import { interpolate, type SurfaceBinding } from '../transfer/surface-binding.js';

/** Enough for the hands, the feet and the head, from any start. */
const LANDMARKS = 6;
/** Distances along the skin are measured between points this far apart, in metres. */
const SPACING = 0.02;
/** Two matches may be this many times further apart along the skin, and this many metres more. */
const MAX_RATIO = 1.3;
const SLACK = 0.03;

/** The slack between neighbours, whose matches are measured exactly. */
const CREASE = 0.002;

const edge = new Vector();

/** For each of a few far-apart landmarks, every skin vertex's distance from it along the skin. */
export function landmarkDistances({ surface, normals }: SignedDistance): Float32Array[] {
  const graph = coarsen(meshGraph(surface.positions, normals, surface.triangles), SPACING);
  const nearest = new Float32Array(graph.areas.length).fill(Infinity);
  const fields: Float32Array[] = [];
  for (let landmark = 0; fields.length < LANDMARKS;) {
    const distances = new Float32Array(nearest.length).fill(Infinity);
    distances[landmark] = 0;
    limitSlope(graph, graph.positions, distances, { slope: 1 });
    fields.push(Float32Array.from(graph.parents, (node) => distances[node]));
    distances.forEach((distance, node) => (nearest[node] = Math.min(nearest[node], distance)));
    landmark = nearest.reduce(
      (best, distance, node) => (distance > nearest[best] ? node : best),
      0,
    );
  }
  return fields;
}

/** Clears the flag of each match that another one would tear the cloth from. */
export function dropStretchedMatches(
  graph: Graph,
  positions: Float32Array,
  toSkin: SurfaceBinding,
  landmarks: readonly Float32Array[],
  matched: Uint8Array,
): void {
  const wasMatched = matched.slice();
  for (const distances of landmarks) {
    const own = interpolate(toSkin, distances, 1);
    for (const sign of [1, -1]) {
      // Skin that is not joined to the landmark has no distance from it.
      const values = own.map((value, at) =>
        wasMatched[at] && Number.isFinite(value) ? sign * value : Infinity,
      );
      limitSlope(graph, positions, values.slice(), { slope: MAX_RATIO }).forEach((limit, at) => {
        if (values[at] < Infinity && values[at] > limit + SLACK) matched[at] = 0;
      });
    }
  }
}

/** Clears the flags at both ends of each edge that spans a crease, such as the buttocks' cleft. */
export function dropBridgingMatches(
  { starts, neighbours }: Graph,
  positions: Float32Array,
  closest: Float32Array,
  matched: Uint8Array,
): void {
  const wasMatched = matched.slice();
  for (let vertex = 0; vertex < matched.length; vertex++) {
    for (let at = starts[vertex]; wasMatched[vertex] && at < starts[vertex + 1]; at++) {
      const other = neighbours[at];
      const allowed = MAX_RATIO * edge.between(positions, vertex, other).length() + CREASE;
      if (wasMatched[other] && edge.between(closest, vertex, other).length() > allowed)
        matched[vertex] = 0;
    }
  }
}
