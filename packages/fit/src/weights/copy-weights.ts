import { Bvh } from '../geometry/bvh.js';
import { weld } from '../geometry/surface.js';
import type { SkinWeights, Triangles } from '../layers.js';
import { bindToSurface } from '../transfer/surface-binding.js';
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
    const count = positions.length / 3;
    const { corners, weights: shares } = bindToSurface(positions, bvh);
    const table = new WeightTable(count, source.joints);
    corners.forEach((corner, at) => table.add(Math.floor(at / 3), source, corner, shares[at]));
    const joints = new Uint16Array(INFLUENCES * count);
    const weights = new Float32Array(joints.length);
    for (let vertex = 0; vertex < count; vertex++) {
      table.strongest(vertex, INFLUENCES, 1).forEach(([joint, weight], k) => {
        joints[INFLUENCES * vertex + k] = joint;
        weights[INFLUENCES * vertex + k] = weight;
      });
    }
    return { influences: INFLUENCES, joints, weights };
  });
}
