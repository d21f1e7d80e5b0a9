import type { BodyShape } from '@v/fit';
import type { MeshChunk, Morph } from '@v/formats';
import { normalizeVectors } from '@v/formats/internal';

export interface WeightedMorph {
  readonly morph: Morph;
  readonly weight: number;
}

function addDeltas(
  out: Float32Array,
  { morph, weight }: WeightedMorph,
  deltas: Float32Array,
): void {
  const { vertices } = morph;
  for (let entry = 0; entry < vertices.length; entry++) {
    const at = 3 * vertices[entry];
    out[at] += weight * deltas[3 * entry];
    out[at + 1] += weight * deltas[3 * entry + 1];
    out[at + 2] += weight * deltas[3 * entry + 2];
  }
}

/** The chunk with shape keys added in. Arrays that nothing changes are shared, not copied. */
export function applyMorphs(chunk: MeshChunk, morphs: readonly WeightedMorph[]): MeshChunk {
  const active = morphs.filter(({ morph, weight }) => weight !== 0 && morph.vertices.length > 0);
  if (active.length === 0) return chunk;
  const positions = chunk.positions.slice();
  for (const entry of active) addDeltas(positions, entry, entry.morph.positions);
  if (!active.some(({ morph }) => morph.normals)) return { ...chunk, positions };

  const normals = chunk.normals.slice();
  for (const entry of active)
    if (entry.morph.normals) addDeltas(normals, entry, entry.morph.normals);
  normalizeVectors(normals, 3);
  return { ...chunk, positions, normals };
}

/** The chunk as a viewer shows it: with its file's own shape key weights. */
export const withDefaultShape = (chunk: MeshChunk): MeshChunk =>
  applyMorphs(
    chunk,
    chunk.morphs.map((morph) => ({ morph, weight: morph.defaultWeight ?? 0 })),
  );

/** The chunks moved as the surface under them was. */
export const followShape = (chunks: readonly MeshChunk[], change: BodyShape): MeshChunk[] =>
  change
    .follow(chunks)
    .map((morph, at) => applyMorphs(chunks[at], morph ? [{ morph, weight: 1 }] : []));
