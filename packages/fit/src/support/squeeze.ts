import { gather } from '../geometry/surface.js';
import { Vector } from '../geometry/vector.js';
import type { FittedChunk } from '../layers.js';
import { movedChunks, type Piece } from '../piece.js';
import { offsetsOf, type Authored } from './authored.js';
import type { Coverage } from './coverage.js';
import type { Floor } from './floor.js';
import { solveScales } from './scales.js';

const offset = new Vector();

/** A piece's chunks with their covered vertices moved along their offsets. */
export function squeeze(
  piece: Piece,
  authored: Authored,
  coverage: Coverage,
  skins: readonly Floor[],
): FittedChunk[] {
  const surfaceScales = solveScales(piece.surface, authored, coverage, skins);
  const scales = piece.surface.vertexOf.map((welded) => new Float32Array(welded.length));
  const moved = piece.chunks.map((chunk, index) => {
    const offsets = offsetsOf(chunk);
    if (!offsets) return chunk.positions;
    const welded = piece.surface.vertexOf[index];
    const positions = chunk.positions.slice();
    for (let vertex = 0; vertex < welded.length; vertex++) {
      scales[index][vertex] = surfaceScales[welded[vertex]];
      offset.load(offsets, vertex).addTo(positions, vertex, scales[index][vertex]);
    }
    return positions;
  });
  return movedChunks(piece, moved, gather(piece.surface, moved)).map((chunk, index) => ({
    ...chunk,
    scales: scales[index],
  }));
}
