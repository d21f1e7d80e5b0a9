import type { Bvh } from '../geometry/bvh.js';
import { Vector } from '../geometry/vector.js';
import { Visibility } from '../geometry/visibility.js';

/** A surface in which some vertices are known to show. */
export interface Exposure {
  readonly positions: Float32Array;
  readonly triangles: Uint32Array;
  readonly outward: Float32Array;
  readonly exposed: Uint8Array;
  /** How far the cover lies over each vertex that is not exposed, in metres. */
  readonly gaps: Float32Array;
  /** Poking skin that was moved under the cloth, and its neighbours. Each is tested by itself. */
  readonly sunk: Uint8Array;
}

/** Visibility is judged by cubes of this size, in metres, with a cube's margin. */
const CELL = 0.03;
const VIEW_COUNT = 64;
/** The vertices of a cell that are tried from every view. */
const ALL_ROUND_TRIES = 2;
/**
 * A view is tried only if it runs this far sideways under the cover. A steeper one shows the cell at
 * best through an opening right over it, and says nothing of the cells beyond.
 */
const LEAST_SLANT = CELL / 2;
/** How many are also tested along the open line of a neighbouring cell, to find narrow channels. */
const AIMED_TRIES = 4;
const OPENING_DISTANCES = [0.1, 0.2, 0.4];
/** Cell keys pack three signed coordinates into one integer. */
const KEY_STRIDE = 1 << 10;

interface Cell {
  readonly key: number;
  readonly vertices: number[];
  /** Cells that share a triangle with it, which on a coarse mesh need not touch it. */
  readonly joined: Cell[];
  /** Points on the line along which it was seen. */
  openings: readonly Vector[];
  seen: boolean;
  nearSeen: boolean;
}

const keyOf = (x: number, y: number, z: number): number =>
  ((Math.floor(z) * KEY_STRIDE + Math.floor(y)) * KEY_STRIDE + Math.floor(x)) | 0;

const NEIGHBOURS = Array.from({ length: 27 }, (_, i) =>
  keyOf((i % 3) - 1, (Math.floor(i / 3) % 3) - 1, Math.floor(i / 9) - 1),
);
const point = new Vector();
const out = new Vector();

/**
 * Flags the vertices that lie well clear of everything that can be seen. It flood-fills a grid from
 * the exposed vertices, up sleeves and under hems, for as long as a cell is visible from some view.
 */
export function findHidden(exposure: Exposure, blockers: readonly Bvh[]): Uint8Array {
  const { positions, outward, exposed, gaps, sunk } = exposure;
  const cells = new Map<number, Cell>();
  const cellOf = sortIntoCells(exposure, cells);
  const visibility = new Visibility(blockers, VIEW_COUNT);
  const isSeen = (vertex: number, steepest?: number): boolean =>
    visibility.isSeen(point.load(positions, vertex), out.load(outward, vertex), 1, steepest);
  const isSeenAslant = (vertex: number): boolean =>
    isSeen(vertex, gaps[vertex] / Math.hypot(gaps[vertex], LEAST_SLANT));
  const front = [...cells.values()].filter((cell) => cell.seen);
  const reach = (cell: Cell | undefined, { openings }: Cell): void => {
    if (!cell || cell.nearSeen) return;
    cell.nearSeen = true;
    if (cell.seen) return;
    const isSeenLikewise = (vertex: number): boolean =>
      openings.some((opening) => visibility.isSeenThrough(point.load(positions, vertex), opening));
    cell.seen =
      someOf(cell, AIMED_TRIES, isSeenLikewise) || someOf(cell, ALL_ROUND_TRIES, isSeenAslant);
    if (!cell.seen) return;
    cell.openings = OPENING_DISTANCES.map((distance) => visibility.onOpenLine(distance));
    front.push(cell);
  };
  for (let cell = front.pop(); cell; cell = front.pop()) {
    for (const step of NEIGHBOURS) reach(cells.get(cell.key + step), cell);
    for (const other of cell.joined) reach(other, cell);
  }
  const hidden = new Uint8Array(exposed.length);
  for (let vertex = 0; vertex < hidden.length; vertex++) {
    if (!cellOf[vertex].nearSeen || (sunk[vertex] && !isSeen(vertex))) hidden[vertex] = 1;
  }
  return hidden;
}

/** Tests a few vertices, spread through a cell. */
function someOf({ vertices }: Cell, tries: number, test: (vertex: number) => boolean): boolean {
  const stride = Math.ceil(vertices.length / tries);
  for (let i = 0; i < vertices.length; i += stride) if (test(vertices[i])) return true;
  return false;
}

/** Fills `cells`, and returns each vertex's. */
function sortIntoCells(
  { positions, triangles, exposed }: Exposure,
  cells: Map<number, Cell>,
): Cell[] {
  const cellOf = new Array<Cell>(exposed.length);
  for (let vertex = 0, cell: Cell | undefined; vertex < exposed.length; vertex++) {
    point.load(positions, vertex).scale(1 / CELL);
    const key = keyOf(point.x, point.y, point.z);
    if (cell?.key !== key) cell = cells.get(key);
    if (!cell) {
      cell = { key, vertices: [], joined: [], openings: [], seen: false, nearSeen: false };
      cells.set(key, cell);
    }
    cell.seen ||= exposed[vertex] === 1;
    cell.vertices.push(vertex);
    cellOf[vertex] = cell;
  }
  for (let at = 0; at < triangles.length; at += 3) {
    const a = cellOf[triangles[at]];
    const b = cellOf[triangles[at + 1]];
    const c = cellOf[triangles[at + 2]];
    // Where all three are seen already, no search will cross.
    if (a.seen && b.seen && c.seen) continue;
    join(a, b);
    join(b, c);
    join(c, a);
  }
  return cellOf;
}

function join(from: Cell, to: Cell): void {
  if (from === to || from.joined.includes(to)) return;
  from.joined.push(to);
  to.joined.push(from);
}
