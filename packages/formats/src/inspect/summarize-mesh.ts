import type { Mesh } from '../mesh/mesh.js';
import { sum } from '../sum.js';
import { names } from './summary.js';

function longest(vectors: Float32Array = new Float32Array()): number {
  let most = 0;
  for (let at = 0; at < vectors.length; at += 3) {
    most = Math.max(most, vectors[at] ** 2 + vectors[at + 1] ** 2 + vectors[at + 2] ** 2);
  }
  return Math.sqrt(most);
}

export function summarizeMesh({ chunks, jointNames, appearances }: Mesh): Record<string, unknown> {
  const offset = chunks.reduce((most, { garment }) => Math.max(most, longest(garment?.offsets)), 0);
  return {
    chunks: chunks.length,
    vertices: sum(chunks, ({ positions }) => positions.length / 3),
    triangles: sum(chunks, ({ indices }) => indices.length / 3),
    joints: jointNames.length,
    appearances: names(appearances),
    morphs: [...new Set(chunks.flatMap(({ morphs }) => names(morphs)))],
    garmentSupport: chunks.some(({ garment }) => garment?.offsets),
    largestGarmentOffsetMm: Math.round(offset * 1000),
  };
}
