import { type Anchors, inpaint, type Membrane } from '../geometry/inpaint.js';
import { Vector } from '../geometry/vector.js';
import type { WeightTable } from './weight-table.js';

/** An edge is stiffened in proportion when the weights change along it by more than this per metre. */
const STEEP = 4;

const edge = new Vector();

/**
 * Fills in the weights of the vertices that are not `matched`. A smooth fill still crowds its change
 * into a few edges, as at the top of a slit, so those are stiffened and it is filled again.
 */
export function fillWeights(
  table: WeightTable,
  membrane: Membrane,
  positions: Float32Array,
  matched: Uint8Array,
  anchors?: Anchors,
): void {
  const { values, width } = table;
  const { starts, neighbours } = membrane;
  inpaint(membrane, matched, values, width, anchors);
  const stiffness = membrane.stiffness.slice();
  for (let vertex = 0; vertex < matched.length; vertex++) {
    for (let at = starts[vertex]; !matched[vertex] && at < starts[vertex + 1]; at++) {
      const other = neighbours[at];
      const change = table.difference(vertex, other);
      stiffness[at] *= Math.max(
        1,
        change / (STEEP * edge.between(positions, vertex, other).length()),
      );
    }
  }
  inpaint({ starts, neighbours, stiffness }, matched, values, width, anchors);
}
