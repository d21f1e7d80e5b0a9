// A match that was dropped still draws the cloth towards its skin's weights. Otherwise the fill
// drifts from the skin right beneath it, which then comes through.
import type { Anchors, Membrane } from '../geometry/inpaint.js';
import type { WeightTable } from './weight-table.js';

/** Cloth may blend weights over its height above the skin and this much more, in metres. */
const LEAST_BLEND = 0.002;
/** Matches whose weights change wholly within this many metres would stretch the cloth between. */
const SHARPEST = 0.05;

/** Ties each matched vertex to the weights that it has in `table`, the more firmly the lower it lies. */
export function skinAnchors(
  { starts, stiffness: edges }: Membrane,
  table: WeightTable,
  heights: Float32Array,
  matched: Uint8Array,
): Anchors {
  const stiffness = heights.map((height, vertex) => {
    if (!matched[vertex]) return 0;
    // An edge's stiffness is 1 / length, so this makes the blend as wide on a mesh of any density.
    let lengths = 0;
    for (let at = starts[vertex]; at < starts[vertex + 1]; at++) lengths += 1 / edges[at];
    return lengths / (2 * (height + LEAST_BLEND)) ** 2;
  });
  return { stiffness, values: table.values.slice() };
}

/** Clears the flag of each match whose weights differ sharply from a neighbour's. */
export function dropSteepMatches(
  { starts, neighbours, stiffness }: Membrane,
  table: WeightTable,
  matched: Uint8Array,
): void {
  for (let vertex = 0; vertex < matched.length; vertex++) {
    for (let at = starts[vertex]; matched[vertex] && at < starts[vertex + 1]; at++) {
      if (SHARPEST * stiffness[at] * table.difference(vertex, neighbours[at]) > 1)
        matched[vertex] = 0;
    }
  }
}
