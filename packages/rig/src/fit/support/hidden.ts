import type { TriangleTree } from '../geometry/triangle-tree.js';
import { Vector } from '../geometry/vector.js';
import { Sightlines } from '../sightlines.js';

/** Visibility is judged once per cube of this size, in metres, with a cube's margin. */
const CELL = 0.03;
const VIEW_COUNT = 96;
/** Cell keys pack three signed coordinates into one exact number. */
const KEY_STRIDE = 1 << 10;

interface Cell {
  readonly key: number;
  /** The vertex that stands for the cell. */
  vertex: number;
  seen: boolean;
  nearSeen: boolean;
}

const NEIGHBOURS = Array.from({ length: 27 }, (_, i) =>
  keyOf((i % 3) - 1, (Math.floor(i / 3) % 3) - 1, Math.floor(i / 9) - 1),
);
const point = new Vector();
const out = new Vector();

function keyOf(x: number, y: number, z: number): number {
  return (Math.floor(z) * KEY_STRIDE + Math.floor(y)) * KEY_STRIDE + Math.floor(x);
}

/**
 * Flags the vertices that lie well clear of everything that can be seen. Sight is followed inward
 * from the `exposed` vertices, up sleeves and under hems, for as long as any view stays open.
 */
export function findHidden(
  positions: Float32Array,
  outward: Float32Array,
  exposed: Uint8Array,
  covers: readonly TriangleTree[],
): Uint8Array {
  const cells = new Map<number, Cell>();
  const cellOf = Array.from(exposed, (isExposed, vertex) => {
    point.load(positions, vertex).scale(1 / CELL);
    const key = keyOf(point.x, point.y, point.z);
    let cell = cells.get(key);
    if (!cell) cells.set(key, (cell = { key, vertex, seen: false, nearSeen: false }));
    cell.seen ||= isExposed === 1;
    return cell;
  });
  const sightlines = new Sightlines(covers, VIEW_COUNT);
  const front = [...cells.values()].filter((cell) => cell.seen);
  for (let cell = front.pop(); cell; cell = front.pop()) {
    for (const step of NEIGHBOURS) {
      const next = cells.get(cell.key + step);
      if (!next || next.nearSeen) continue;
      next.nearSeen = true;
      if (next.seen) continue;
      next.seen = sightlines.isSeen(
        point.load(positions, next.vertex),
        out.load(outward, next.vertex),
        1,
      );
      if (next.seen) front.push(next);
    }
  }
  return exposed.map((_, vertex) => Number(!cellOf[vertex].nearSeen));
}
