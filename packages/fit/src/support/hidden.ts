import type { Bvh } from '../geometry/bvh.js';
import { Vector } from '../geometry/vector.js';
import { Visibility } from '../geometry/visibility.js';
import { SurfaceCells } from './surface-cells.js';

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
/** The vertices of a cell that are tried from all round. */
const ALL_ROUND_TRIES = 2;
/**
 * A view is tried only if it runs this far sideways under the cover. A steeper one shows the cell at
 * best through an opening right over it, and says nothing of the cells beyond.
 */
const LEAST_SLANT = CELL / 2;
/** The vertices of a cell that are tried along the open line of a neighbouring cell, to find narrow channels. */
const AIMED_TRIES = 4;
const OPENING_DISTANCES = [0.1, 0.2, 0.4];

/** A cell next to one that can be seen. */
interface Trial {
  readonly cell: number;
  readonly around: readonly number[];
  /** Points on the line along which that one was seen. */
  readonly openings: readonly Vector[];
}

const point = new Vector();
const out = new Vector();

/**
 * Flags the vertices that lie well clear of everything that can be seen. It flood-fills a grid from
 * the exposed vertices, up sleeves and under hems, for as long as a cell is visible from some view.
 */
export function findHidden(exposure: Exposure, blockers: readonly Bvh[]): Uint8Array {
  const { positions, triangles, outward, exposed, gaps, sunk } = exposure;
  const visibility = new Visibility(blockers, VIEW_COUNT);
  const isSeen = (vertex: number, steepest?: number): boolean =>
    visibility.isSeen(point.load(positions, vertex), out.load(outward, vertex), 1, steepest);
  const isSeenAslant = (vertex: number): boolean =>
    isSeen(vertex, gaps[vertex] / Math.hypot(gaps[vertex], LEAST_SLANT));

  const surface = new SurfaceCells(positions, triangles, CELL);
  const { cells } = surface;
  const reached = new Uint8Array(surface.cellCount);
  const trials: Trial[] = [];
  const reach = (around: readonly number[], openings: readonly Vector[]): void => {
    for (const cell of around) {
      if (reached[cell]) continue;
      reached[cell] = 1;
      trials.push({ cell, around: surface.around(cell), openings });
    }
  };
  /** False if the cell was not seen. One that leads to no further cell needs no test. */
  const attempt = (trial: Trial, tries: number, test: (vertex: number) => boolean): boolean => {
    if (trial.around.every((cell) => reached[cell])) return true;
    if (!someOf(surface.pointsIn(trial.cell), tries, test)) return false;
    reach(
      trial.around,
      OPENING_DISTANCES.map((distance) => visibility.onOpenLine(distance)),
    );
    return true;
  };

  const seen: number[] = [];
  for (let vertex = 0; vertex < cells.length; vertex++) {
    if (!exposed[vertex] || reached[cells[vertex]]) continue;
    reached[cells[vertex]] = 1;
    seen.push(cells[vertex]);
  }
  for (const cell of seen) reach(surface.around(cell), []);
  // Looking all round costs the most, so it waits until no aimed test is left.
  const waiting: Trial[] = [];
  for (let next = 0, nextWaiting = 0; next < trials.length || nextWaiting < waiting.length;) {
    if (next === trials.length) {
      attempt(waiting[nextWaiting++], ALL_ROUND_TRIES, isSeenAslant);
      continue;
    }
    const trial = trials[next++];
    const isSeenLikewise = (vertex: number): boolean =>
      trial.openings.some((at) => visibility.isSeenThrough(point.load(positions, vertex), at));
    if (!attempt(trial, AIMED_TRIES, isSeenLikewise)) waiting.push(trial);
  }

  const hidden = new Uint8Array(cells.length);
  for (let vertex = 0; vertex < hidden.length; vertex++) {
    if (!reached[cells[vertex]] || (sunk[vertex] && !isSeen(vertex))) hidden[vertex] = 1;
  }
  return hidden;
}

/** Tests a few of a cell's vertices, spread through it. */
function someOf(vertices: Int32Array, tries: number, test: (vertex: number) => boolean): boolean {
  const stride = Math.ceil(vertices.length / tries);
  for (let i = 0; i < vertices.length; i += stride) if (test(vertices[i])) return true;
  return false;
}
