import { Bvh } from '../geometry/bvh.js';
import { weld } from '../geometry/surface.js';
import type { SkinWeights, Triangles } from '../layers.js';
import { bindToSurface } from '../transfer/surface-binding.js';
import { packWeights } from './pack-weights.js';
import { WeightTable } from './weight-table.js';

/** As many as a mesh of the game can hold. */
const INFLUENCES = 8;

/**
 * Gives each vertex the very weights of the closest skin. It is for cloth that lies on the skin,
 * which the smooth weights of `transferWeights` would let slide off a crease.
 */
export function copyWeights(
  chunks: readonly Triangles[],
  body: readonly Triangles[],
  skins: readonly SkinWeights[],
): { influences: typeof INFLUENCES; joints: Uint16Array; weights: Float32Array }[] {
  const surface = weld(body);
  const source = WeightTable.of(surface, skins);
  const bvh = new Bvh(surface.positions, surface.triangles);
  return chunks.map(({ positions }) => {
    const rows = new Uint32Array(positions.length / 3).map((_, vertex) => vertex);
    return packWeights(source.sample(bindToSurface(positions, bvh)), rows, INFLUENCES);
  });
}
