import type { Triangles } from '../layers.js';
import { Vector } from './vector.js';

type Chunked = { readonly chunks: readonly Pick<Triangles, 'positions'>[] };

const move = new Vector();

/** How many of a mesh's vertices an edit moved, and the longest move to a tenth of a millimetre. */
export function movesOf(
  before: Chunked,
  after: Chunked,
): { movedVertices: number; maxMoveMm: number } {
  let movedVertices = 0;
  let longest = 0;
  before.chunks.forEach(({ positions: from }, chunk) => {
    const to = after.chunks[chunk].positions;
    for (let vertex = 0; vertex < from.length / 3; vertex++) {
      const length = move.load(to, vertex).addFrom(from, vertex, -1).length();
      if (length > 0) movedVertices++;
      longest = Math.max(longest, length);
    }
  });
  return { movedVertices, maxMoveMm: Math.round(1e4 * longest) / 10 };
}
