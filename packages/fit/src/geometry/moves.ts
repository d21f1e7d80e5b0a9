import type { Triangles } from '../layers.js';
import { Vector } from './vector.js';

type Chunked = { readonly chunks: readonly Pick<Triangles, 'positions'>[] };

const move = new Vector();

/** How many points moved by more than `still`, and the longest move, in metres. */
export function movesBetween(
  from: Float32Array,
  to: Float32Array,
  still = 0,
): { count: number; longest: number } {
  let count = 0;
  let most = 0;
  for (let vertex = 0; vertex < from.length / 3; vertex++) {
    const squared = move.load(to, vertex).addFrom(from, vertex, -1).dot(move);
    if (squared > still * still) count++;
    most = Math.max(most, squared);
  }
  return { count, longest: Math.sqrt(most) };
}

/** How many of a mesh's vertices an edit moved, and the longest move to a tenth of a millimetre. */
export function movesOf(
  before: Chunked,
  after: Chunked,
): { movedVertices: number; maxMoveMm: number } {
  let movedVertices = 0;
  let longest = 0;
  before.chunks.forEach(({ positions: from }, chunk) => {
    const moves = movesBetween(from, after.chunks[chunk].positions);
    movedVertices += moves.count;
    longest = Math.max(longest, moves.longest);
  });
  return { movedVertices, maxMoveMm: Math.round(1e4 * longest) / 10 };
}
