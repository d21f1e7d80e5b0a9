import { gather } from '../geometry/surface.js';
import type { TriangleTree } from '../geometry/triangle-tree.js';
import { Vector } from '../geometry/vector.js';
import type { FittedChunk } from '../layers.js';
import type { Piece } from '../piece.js';
import type { Authored } from './authored.js';
import type { Coverage } from './coverage.js';
import { findHidden } from './hidden.js';

/** What a vertex is, for the triangles round it. Each implies those before. */
const EXPOSED = 0;
const COVERED = 1;
const POKING = 2;
const HIDDEN = 3;

const offset = new Vector();

/**
 * Drops the triangles that nobody can see under the `covers`. Skin that did not move also loses
 * those that its offsets could have drawn under the cloth, which is how a shrunken body looks.
 */
export function removeHidden(
  { surface }: Piece,
  chunks: readonly FittedChunk[],
  { offsets, outward, present }: Authored,
  { headroom }: Coverage,
  covers: readonly TriangleTree[],
): FittedChunk[] {
  const positions = gather(
    surface,
    chunks.map((chunk) => chunk.positions),
  );
  const unmoved = chunks.every((chunk) => !chunk.scales);
  const states = new Uint8Array(present.length);
  const exposed = new Uint8Array(present.length);
  for (let vertex = 0; vertex < states.length; vertex++) {
    const reaches = present[vertex] && headroom[vertex] + offset.load(offsets, vertex).length() > 0;
    states[vertex] = !reaches ? EXPOSED : unmoved && headroom[vertex] < 0 ? POKING : COVERED;
    exposed[vertex] = Number(!reaches);
    if (states[vertex] === POKING) offset.addTo(positions, vertex, 1);
  }
  const hidden = findHidden({ positions, triangles: surface.triangles, outward, exposed }, covers);
  for (let vertex = 0; vertex < states.length; vertex++)
    if (hidden[vertex]) states[vertex] = HIDDEN;
  return chunks.map((chunk, index) => ({
    ...chunk,
    indices: keptTriangles(chunk.indices, surface.vertexOf[index], states),
  }));
}

function keptTriangles(
  indices: Uint16Array | Uint32Array,
  welded: Uint32Array,
  states: Uint8Array,
): Uint16Array | Uint32Array {
  const kept = indices.slice();
  let at = 0;
  for (let i = 0; i < indices.length; i += 3) {
    if (
      Math.min(
        states[welded[indices[i]]],
        states[welded[indices[i + 1]]],
        states[welded[indices[i + 2]]],
      ) >= POKING
    )
      continue;
    for (let k = 0; k < 3; k++) kept[at++] = indices[i + k];
  }
  return at === indices.length ? indices : kept.slice(0, at);
}
