/** Cells a side. */
export const GRID = 32;

/** Triangles by their UVs, as the game stores them. */
export interface UvTriangles {
  readonly uvs: Float32Array;
  readonly indices: Uint16Array | Uint32Array;
}

/** Half a cell round each triangle keeps filtering and the first mips from reaching past it. */
const MARGIN = 0.5;

/**
 * Flags the cells of the UV square that the triangles touch, row by row from v = 0. A garment's
 * materials share one atlas, and most of them use little of it.
 */
export function findCoverage(chunks: readonly UvTriangles[]): Uint8Array {
  const cells = new Uint8Array(GRID * GRID);
  for (const { uvs, indices } of chunks) {
    const range = (first: number, axis: number): [number, number] => {
      const a = uvs[2 * indices[first] + axis];
      const b = uvs[2 * indices[first + 1] + axis];
      const c = uvs[2 * indices[first + 2] + axis];
      const low = Math.floor(Math.min(a, b, c) * GRID - MARGIN) | 0;
      return [low, Math.min(Math.floor(Math.max(a, b, c) * GRID + MARGIN) | 0, low + GRID - 1)];
    };
    for (let first = 0; first < indices.length; first += 3) {
      const [left, right] = range(first, 0);
      const [top, bottom] = range(first, 1);
      for (let row = top; row <= bottom; row++) {
        for (let column = left; column <= right; column++) {
          cells[(row & (GRID - 1)) * GRID + (column & (GRID - 1))] = 1;
        }
      }
    }
  }
  return cells.includes(1) ? cells : cells.fill(1);
}

/** The runs of flagged cells in the row that holds `v`, as first and past-the-last texel. */
export function coveredRuns(cells: Uint8Array, v: number, width: number): [number, number][] {
  const row = cells.subarray(Math.floor(v * GRID) * GRID).subarray(0, GRID);
  const runs: [number, number][] = [];
  for (let first = row.indexOf(1); first >= 0;) {
    const gap = row.indexOf(0, first);
    const end = gap < 0 ? GRID : gap;
    runs.push([(first * width) / GRID, (end * width) / GRID]);
    first = row.indexOf(1, end);
  }
  return runs;
}
