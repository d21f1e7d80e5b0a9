import type { SkinWeights } from '../layers.js';
import type { WeightTable } from './weight-table.js';

/** A chunk's skin from the table's `rows`. The joints in `keep` have their `old` weights first. */
export function packWeights<Influences extends number>(
  table: WeightTable,
  rows: Uint32Array,
  influences: Influences,
  { old, keep }: { old?: SkinWeights; keep?: ReadonlySet<number> } = {},
): { influences: Influences; joints: Uint16Array; weights: Float32Array } {
  const joints = new Uint16Array(influences * rows.length);
  const weights = new Float32Array(joints.length);
  rows.forEach((row, vertex) => {
    const kept: [joint: number, weight: number][] = [];
    for (let k = 0; old && keep && k < old.influences; k++) {
      const at = old.influences * vertex + k;
      if (old.weights[at] > 0 && keep.has(old.joints[at]))
        kept.push([old.joints[at], old.weights[at]]);
    }
    kept.sort((a, b) => b[1] - a[1]).splice(influences);
    const left = kept.reduce((share, [, weight]) => share - weight, 1);
    const all = [...kept, ...table.strongest(row, influences - kept.length, left)];
    const total = all.reduce((sum, [, weight]) => sum + weight, 0);
    all
      .sort((a, b) => b[1] - a[1])
      .forEach(([joint, weight], k) => {
        joints[influences * vertex + k] = joint;
        weights[influences * vertex + k] = weight / total;
      });
  });
  return { influences, joints, weights };
}
