/** Space wraps round after this many cells on each axis. */
const SIDE = 32;
/** Added to a cell's number, so that cutting off its fraction rounds down. */
const ORIGIN = 1 << 20;
const NEAR = 1;
const INSIDE = 2;

const indexOf = (x: number, y: number, z: number): number =>
  ((z & (SIDE - 1)) * SIDE + (y & (SIDE - 1))) * SIDE + (x & (SIDE - 1));

/** The space within a cell or two of some points. It errs only by including more. */
export class Region {
  private readonly cells = new Uint8Array(SIDE ** 3);
  /** The least and then the greatest cell on each axis, which settle most questions quickly. */
  private readonly bounds = new Int32Array(6).fill(2 * ORIGIN, 0, 3);
  private readonly perCell: number;

  constructor(cellSize: number) {
    this.perCell = 1 / cellSize;
  }

  /** Adds element `index` of an array of triples. */
  add(points: Float32Array, index: number): void {
    const { cells, bounds } = this;
    const x = this.cell(points[3 * index]);
    const y = this.cell(points[3 * index + 1]);
    const z = this.cell(points[3 * index + 2]);
    bounds[0] = Math.min(bounds[0], x - 1);
    bounds[1] = Math.min(bounds[1], y - 1);
    bounds[2] = Math.min(bounds[2], z - 1);
    bounds[3] = Math.max(bounds[3], x + 1);
    bounds[4] = Math.max(bounds[4], y + 1);
    bounds[5] = Math.max(bounds[5], z + 1);
    if (cells[indexOf(x, y, z)] & INSIDE) return;
    for (let k = z - 1; k <= z + 1; k++) {
      for (let j = y - 1; j <= y + 1; j++) {
        for (let i = x - 1; i <= x + 1; i++) cells[indexOf(i, j, k)] |= NEAR;
      }
    }
    cells[indexOf(x, y, z)] |= INSIDE;
  }

  has(points: Float32Array, index: number): boolean {
    const { bounds } = this;
    const y = this.cell(points[3 * index + 1]);
    if (y < bounds[1] || y > bounds[4]) return false;
    const z = this.cell(points[3 * index + 2]);
    if (z < bounds[2] || z > bounds[5]) return false;
    const x = this.cell(points[3 * index]);
    return x >= bounds[0] && x <= bounds[3] && this.cells[indexOf(x, y, z)] !== 0;
  }

  private cell(value: number): number {
    return (value * this.perCell + ORIGIN) | 0;
  }
}
