import type { Vector } from './vector.js';

/** Space wraps round after this many cells on each axis. */
const SIDE = 32;
const NEAR = 1;
const INSIDE = 2;

/** The space within a cell or two of some points. It errs only by including more. */
export class Region {
  private readonly cells = new Uint8Array(SIDE ** 3);
  private readonly perCell: number;

  constructor(cellSize: number) {
    this.perCell = 1 / cellSize;
  }

  add(point: Vector): void {
    const own = this.cellOf(point, 0, 0, 0);
    if (this.cells[own] === INSIDE) return;
    for (let x = -1; x <= 1; x++) {
      for (let y = -1; y <= 1; y++) {
        for (let z = -1; z <= 1; z++) this.cells[this.cellOf(point, x, y, z)] ||= NEAR;
      }
    }
    this.cells[own] = INSIDE;
  }

  has(point: Vector): boolean {
    return this.cells[this.cellOf(point, 0, 0, 0)] !== 0;
  }

  private cellOf(point: Vector, dx: number, dy: number, dz: number): number {
    const x = (Math.floor(point.x * this.perCell) + dx) & (SIDE - 1);
    const y = (Math.floor(point.y * this.perCell) + dy) & (SIDE - 1);
    const z = (Math.floor(point.z * this.perCell) + dz) & (SIDE - 1);
    return (z * SIDE + y) * SIDE + x;
  }
}
