import { gather } from '../geometry/surface.js';
import { Vector } from '../geometry/vector.js';
import type { FittedChunk } from '../layers.js';
import { movedChunks, type LayerMesh } from '../outfit/layer-mesh.js';
import { offsetsOf, type Authored } from './authored.js';
import type { Coverage } from './coverage.js';
import { solveScales, type Restraints } from './scales.js';

const offset = new Vector();

/** A layer's chunks with their covered vertices moved along their offsets. */
export function squeeze(
  mesh: LayerMesh,
  authored: Authored,
  coverage: Coverage,
  restraints: Restraints,
): FittedChunk[] {
  const surfaceScales = solveScales(mesh.surface, authored, coverage, restraints);
  const scales = mesh.surface.vertexOf.map((welded) => new Float32Array(welded.length));
  const moved = mesh.chunks.map((chunk, index) => {
    const offsets = offsetsOf(chunk);
    if (!offsets) return chunk.positions;
    const welded = mesh.surface.vertexOf[index];
    const positions = chunk.positions.slice();
    for (let vertex = 0; vertex < welded.length; vertex++) {
      scales[index][vertex] = surfaceScales[welded[vertex]];
      offset.load(offsets, vertex).addTo(positions, vertex, scales[index][vertex]);
    }
    return positions;
  });
  return movedChunks(mesh, moved, gather(mesh.surface, moved)).map((chunk, index) => ({
    ...chunk,
    scales: scales[index],
  }));
}
