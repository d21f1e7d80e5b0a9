import { gather } from '../geometry/surface.js';
import { Vector } from '../geometry/vector.js';
import type { FittedChunk } from '../layers.js';
import { movedChunks, unchangedChunk, type Piece } from '../piece.js';
import { authoredOf, offsetsOf, type Authored } from './authored.js';
import { findCoverage, type Cover, type Coverage } from './coverage.js';
import { findHidden } from './hidden.js';
import { solveScales } from './scales.js';

export interface Squeezed {
  /** Parallel to the piece's chunks. */
  readonly chunks: readonly FittedChunk[];
  /** Per cover, whether it lies over the piece. */
  readonly touched: readonly boolean[];
}

/** Skin this close under its cover, in metres, comes through between the vertices. */
const NEARLY_POKING = 0.001;

const offset = new Vector();

/** Fits one piece under its covers. Undefined when it has no offsets to move along. */
export function squeeze(
  piece: Piece,
  covers: readonly Cover[],
  moves: boolean,
  removes: boolean,
): Squeezed | undefined {
  const authored = authoredOf(piece);
  if (!authored) return undefined;
  const coverage = findCoverage(piece.surface.positions, authored, covers);
  const { touched } = coverage;
  let chunks = piece.chunks.map(unchangedChunk);
  if (!touched.includes(true)) return { chunks, touched };
  let positions = piece.surface.positions;
  if (moves) {
    const scales = solveScales(piece.surface, authored, coverage);
    const chunkScales = piece.surface.vertexOf.map((welded) =>
      new Float32Array(welded.length).map((_, vertex) => scales[welded[vertex]]),
    );
    const moved = piece.chunks.map((chunk, index) => {
      const offsets = offsetsOf(chunk);
      return offsets ? along(chunk.positions, offsets, chunkScales[index]) : chunk.positions;
    });
    positions = gather(piece.surface, moved);
    chunks = movedChunks(piece, moved, positions).map((chunk, index) => ({
      ...chunk,
      scales: chunkScales[index],
    }));
  }
  if (!removes) return { chunks, touched };
  const sunk = reachable(authored, coverage);
  const trees = covers.map((cover) => cover.tree);
  const hidden = findHidden(
    positions,
    authored.outward,
    sunk.map((flag) => 1 - flag),
    trees,
  );
  const poking = sunk.map((flag, vertex) =>
    Number(!moves && flag === 1 && coverage.headroom[vertex] < NEARLY_POKING),
  );
  return {
    chunks: chunks.map((chunk, index) => ({
      ...chunk,
      indices: visibleTriangles(chunk.indices, piece.surface.vertexOf[index], sunk, hidden, poking),
    })),
    touched,
  };
}

function along(positions: Float32Array, offsets: Float32Array, scales: Float32Array): Float32Array {
  const moved = positions.slice();
  for (let vertex = 0; vertex < scales.length; vertex++)
    offset.load(offsets, vertex).addTo(moved, vertex, scales[vertex]);
  return moved;
}

/** Flags the vertices that lie under a cover, or that their offset can take there. */
function reachable({ offsets, present }: Authored, { headroom }: Coverage): Uint8Array {
  return present.map((flag, vertex) =>
    Number(flag === 1 && headroom[vertex] + offset.load(offsets, vertex).length() > 0),
  );
}

/** Drops the triangles that are out of sight, and the poking ones that stand in for a shrunken body. */
function visibleTriangles(
  indices: Uint16Array | Uint32Array,
  welded: Uint32Array,
  sunk: Uint8Array,
  hidden: Uint8Array,
  poking: Uint8Array,
): Uint16Array | Uint32Array {
  const kept = indices.slice();
  let at = 0;
  for (let i = 0; i < indices.length; i += 3) {
    const a = welded[indices[i]];
    const b = welded[indices[i + 1]];
    const c = welded[indices[i + 2]];
    if (hidden[a] & hidden[b] & hidden[c]) continue;
    if (sunk[a] & sunk[b] & sunk[c] & (poking[a] | poking[b] | poking[c])) continue;
    for (let k = 0; k < 3; k++) kept[at++] = indices[i + k];
  }
  return at === indices.length ? indices : kept.slice(0, at);
}
