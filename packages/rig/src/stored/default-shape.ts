import type { MeshChunk } from '@v/formats';
import { applyMorphs } from '../figure/morphs.js';
import type { FittedChunk } from '@v/fit';

/** Whether a garment was stored in the body's shape, and so must not follow it again. */
export const hasBodyShape = (chunks: readonly MeshChunk[]): boolean =>
  chunks.some((chunk) => chunk.hasBodyShape);

export const withDefaultShape = (chunk: MeshChunk): MeshChunk =>
  applyMorphs(
    chunk,
    chunk.morphs.map((morph) => ({ morph, weight: morph.defaultWeight ?? 0 })),
  );

/** Takes the `stored` chunk's active shape keys out of a fitted one, as its file will put them back. */
export function withoutDefaultShape<Chunk extends Pick<FittedChunk, 'positions' | 'normals'>>(
  fitted: Chunk,
  stored: MeshChunk,
): Chunk {
  const shaped = withDefaultShape(stored);
  if (shaped === stored) return fitted;
  const less = (values: Float32Array, name: 'positions' | 'normals'): Float32Array =>
    values.map((value, i) => stored[name][i] + (value - shaped[name][i]));
  return {
    ...fitted,
    positions: less(fitted.positions, 'positions'),
    normals: fitted.normals && less(fitted.normals, 'normals'),
  };
}
