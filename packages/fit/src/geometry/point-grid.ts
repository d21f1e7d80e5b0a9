import { boundsOf } from './spatial-order.js';
import type { Vector } from './vector.js';

/** Cells grow so that no side of the grid has more than this many. */
const MAX_CELLS_PER_SIDE = 96;

/** Fixed points sorted into cells, for finding those within a radius. */
export class PointGrid {
  /** The answer of the last `within`: the points, and their squared distances. */
  readonly found: Int32Array;
  readonly squaredDistances: Float32Array;
  /** By point, its cell. */
  readonly cells: Int32Array;
  readonly cellCount: number;
  private readonly bounds: Float64Array;
  private readonly perCell: number;
  private readonly sides: Int32Array;
  private readonly starts: Int32Array;
  private readonly order: Int32Array;
  private readonly sorted: Float32Array;

  constructor(points: Float32Array, cellSize: number) {
    const count = points.length / 3;
    const bounds = (this.bounds = boundsOf(points));
    const extents = [0, 1, 2].map((axis) => Math.max(0, bounds[axis + 3] - bounds[axis]));
    this.perCell = 1 / Math.max(cellSize, Math.max(...extents) / MAX_CELLS_PER_SIDE);
    const sides = (this.sides = Int32Array.from(extents, (extent) => extent * this.perCell + 1));
    this.cellCount = sides[0] * sides[1] * sides[2];
    const starts = (this.starts = new Int32Array(this.cellCount + 2));
    const cells = (this.cells = new Int32Array(count));
    for (let i = 0; i < count; i++) {
      const row = this.cell(points[3 * i + 2], 2) * sides[1] + this.cell(points[3 * i + 1], 1);
      cells[i] = row * sides[0] + this.cell(points[3 * i], 0);
      starts[cells[i] + 2]++;
    }
    for (let cell = 2; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
    this.order = new Int32Array(count);
    this.sorted = new Float32Array(points.length);
    for (let i = 0; i < count; i++) {
      const at = starts[cells[i] + 1]++;
      this.order[at] = i;
      for (let axis = 0; axis < 3; axis++) this.sorted[3 * at + axis] = points[3 * i + axis];
    }
    this.found = new Int32Array(count);
    this.squaredDistances = new Float32Array(count);
  }

  private cell(value: number, axis: number): number {
    const cell = ((value - this.bounds[axis]) * this.perCell) | 0;
    return Math.max(0, Math.min(this.sides[axis] - 1, cell));
  }

  pointsIn(cell: number): Int32Array {
    return this.order.subarray(this.starts[cell], this.starts[cell + 1]);
  }

  /** The cells that hold a point and touch this one. */
  around(cell: number): number[] {
    const { starts, sides } = this;
    const x = cell % sides[0];
    const y = Math.floor(cell / sides[0]) % sides[1];
    const z = Math.floor(cell / (sides[0] * sides[1]));
    const cells: number[] = [];
    for (let k = Math.max(0, z - 1); k < Math.min(sides[2], z + 2); k++) {
      for (let j = Math.max(0, y - 1); j < Math.min(sides[1], y + 2); j++) {
        const row = (k * sides[1] + j) * sides[0];
        const end = row + Math.min(sides[0], x + 2);
        for (let other = row + Math.max(0, x - 1); other < end; other++) {
          if (other !== cell && starts[other] < starts[other + 1]) cells.push(other);
        }
      }
    }
    return cells;
  }

  /** Returns how many points it left in `found`. */
  within({ x, y, z }: Vector, radius: number): number {
    const { sides, starts, sorted, order, found, squaredDistances } = this;
    const firstX = this.cell(x - radius, 0);
    const lastX = this.cell(x + radius, 0);
    const firstY = this.cell(y - radius, 1);
    const lastY = this.cell(y + radius, 1);
    const lastZ = this.cell(z + radius, 2);
    let count = 0;
    for (let cellZ = this.cell(z - radius, 2); cellZ <= lastZ; cellZ++) {
      for (let cellY = firstY; cellY <= lastY; cellY++) {
        const row = (cellZ * sides[1] + cellY) * sides[0];
        for (let at = starts[row + firstX], end = starts[row + lastX + 1]; at < end; at++) {
          const dx = sorted[3 * at] - x;
          const dy = sorted[3 * at + 1] - y;
          const dz = sorted[3 * at + 2] - z;
          const squared = dx * dx + dy * dy + dz * dz;
          // Writing each and keeping some costs less than a branch that cannot be predicted.
          squaredDistances[count] = squared;
          found[count] = order[at];
          count += +(squared < radius * radius);
        }
      }
    }
    return count;
  }
}
