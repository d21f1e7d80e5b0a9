import { PointGrid } from '../geometry/point-grid.js';
import { longestEdge } from '../geometry/vector.js';

/** A surface's vertices in a grid. Cells that share a triangle are neighbours, however large it is. */
export class SurfaceCells extends PointGrid {
  private readonly joined = new Map<number, Set<number>>();

  constructor(positions: Float32Array, triangles: Uint32Array, cellSize: number) {
    super(positions, cellSize);
    const { cells } = this;
    for (let at = 0; at < triangles.length; at += 3) {
      const a = triangles[at];
      const b = triangles[at + 1];
      const c = triangles[at + 2];
      if (longestEdge(positions, a, b, c) < cellSize) continue;
      for (const from of [a, b, c]) {
        const own = this.joined.get(cells[from]) ?? new Set<number>();
        this.joined.set(cells[from], own.add(cells[a]).add(cells[b]).add(cells[c]));
      }
    }
  }

  override around(cell: number): number[] {
    const around = super.around(cell);
    for (const other of this.joined.get(cell) ?? []) around.push(other);
    return around;
  }
}
