import type { Surface } from '../geometry/surface.js';
import type { SkinWeights } from '../layers.js';
import type { SurfaceBinding } from '../transfer/surface-binding.js';

/** A smaller weight would be 0 in the game's eight bits. */
const NEGLIGIBLE = 0.002;

/** Every joint's weight at every vertex of a surface, so that weights can be blended and solved for. */
export class WeightTable {
  readonly values: Float32Array;
  readonly width: number;

  /** `joints` names the columns. */
  constructor(
    vertexCount: number,
    readonly joints: readonly number[],
  ) {
    this.width = joints.length;
    this.values = new Float32Array(vertexCount * this.width);
  }

  /** `skins` is parallel to the surface's chunks. */
  static of({ positions, vertexOf }: Surface, skins: readonly SkinWeights[]): WeightTable {
    const columns = new Map<number, number>();
    for (const { joints, weights } of skins) {
      joints.forEach((joint, at) => {
        if (weights[at] > 0 && !columns.has(joint)) columns.set(joint, columns.size);
      });
    }
    const table = new WeightTable(positions.length / 3, [...columns.keys()]);
    skins.forEach(({ influences, joints, weights }, chunk) => {
      vertexOf[chunk].forEach((welded, vertex) => {
        const row = table.row(welded).fill(0);
        for (let at = influences * vertex; at < influences * (vertex + 1); at++) {
          if (weights[at] > 0) row[columns.get(joints[at])!] += weights[at];
        }
      });
    });
    return table;
  }

  row(vertex: number): Float32Array {
    return this.values.subarray(this.width * vertex, this.width * (vertex + 1));
  }

  /** The share of their weight that two vertices do not have in common, from 0 to 1. */
  difference(vertex: number, other: number): number {
    const { values, width } = this;
    let sum = 0;
    for (let k = 0; k < width; k++)
      sum += Math.abs(values[width * vertex + k] - values[width * other + k]);
    return sum / 2;
  }

  /** Adds a row of a table with the same columns, times `share`. */
  add(vertex: number, from: WeightTable, row: number, share: number): void {
    const { values, width } = this;
    for (let k = 0; k < width; k++)
      values[width * vertex + k] += share * from.values[width * row + k];
  }

  /** Copies a vertex's weights from the surface that it is bound to. */
  copyBound(vertex: number, from: WeightTable, { corners, weights }: SurfaceBinding): void {
    this.row(vertex).fill(0);
    for (let at = 3 * vertex; at < 3 * vertex + 3; at++)
      this.add(vertex, from, corners[at], weights[at]);
  }

  /** The weights at points that are bound to this table's surface. */
  sample(binding: SurfaceBinding): WeightTable {
    const count = binding.distances.length;
    const table = new WeightTable(count, this.joints);
    for (let vertex = 0; vertex < count; vertex++) table.copyBound(vertex, this, binding);
    return table;
  }

  /** At most `count` of a vertex's joints, with weights that sum to `total`. */
  strongest(vertex: number, count: number, total: number): [joint: number, weight: number][] {
    const found: [number, number][] = [];
    if (total < NEGLIGIBLE) return found;
    this.row(vertex).forEach((weight, column) => {
      if (weight > NEGLIGIBLE) found.push([this.joints[column], weight]);
    });
    found.sort((a, b) => b[1] - a[1]);
    // Less the first weight that is cut off, a joint fades out before it goes, and leaves no step.
    const cut = count < found.length && found[count][1] < found[0][1] ? found[count][1] : 0;
    const kept = found.slice(0, count).filter(([, weight]) => weight > cut);
    const sum = kept.reduce((all, [, weight]) => all + weight - cut, 0);
    return kept.map(([joint, weight]) => [joint, ((weight - cut) * total) / sum]);
  }
}
