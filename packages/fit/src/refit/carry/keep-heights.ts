import type { SignedDistance } from '../../geometry/signed-distance.js';
import { boundsOf } from '../../geometry/spatial-order.js';
import { Vector } from '../../geometry/vector.js';
import type { Registration } from '../register/register-bodies.js';
import { SplineGrid } from '../../geometry/spline-grid.js';
import { placeProbes, type Probes, REACH } from './probes.js';
import type { WarpedPoints } from './warped-points.js';

/**
 * The wide pass moves cloth both ways. The narrow ones mostly lift it, so that it clears each bump
 * and still bridges each hollow. `inward` is the share of a surplus of height that a pass takes in.
 */
const PASSES = [
  { spacing: 0.03, inward: 1 },
  { spacing: 0.015, inward: 0.3 },
  { spacing: 0.012, inward: 0 },
];
/** Cloth weighs more the nearer it is to the skin: at this height, in metres, a quarter of the most. */
const CLOSE = 0.002;
/** Displaced cloth that lay on the skin ends this far above it, as no two meshings agree exactly. */
const EASE = 0.001;
/** Cloth that is more than this off its height has met other skin than its own. */
const MAX_ERROR = 0.025;
/** A probe's plane serves until the probe has moved by this share of its height. */
const STALE = 0.25;

const move = new Vector();

/** The target's skin under each probe, as a plane. */
class Planes {
  readonly normals: Float32Array;
  private readonly offsets: Float32Array;
  private readonly triangles: Int32Array;
  private readonly askedAt: Float32Array;
  private guess = -1;

  constructor(
    private readonly skin: SignedDistance,
    count: number,
  ) {
    this.normals = new Float32Array(3 * count);
    this.offsets = new Float32Array(count);
    this.triangles = new Int32Array(count).fill(-1);
    this.askedAt = new Float32Array(3 * count).fill(Infinity);
  }

  /** The height of a probe that is now `at`. NaN where the target has no skin under it. */
  heightOf(probe: number, at: Vector, tolerance: number): number {
    const { skin, normals, offsets, triangles } = this;
    if (move.load(this.askedAt, probe).step(move, at, -1).dot(move) > tolerance * tolerance) {
      at.store(this.askedAt, probe);
      const found = skin.query(
        at,
        triangles[probe] < 0 ? this.guess : triangles[probe],
        REACH + MAX_ERROR,
      );
      this.guess = triangles[probe] = found;
      const isOverSkin = found >= 0 && !skin.isBeyondBoundary(found, skin.gradient);
      skin.gradient.store(normals, probe);
      offsets[probe] = isOverSkin ? at.dot(skin.gradient) - skin.distance : NaN;
    }
    return at.dotAt(normals, probe) - offsets[probe];
  }
}

/** The heights to reach: the old ones, bridged, with some ease where cloth is close and was displaced. */
function goalsOf(
  { corners, heights }: Probes,
  { rest, positions, lifts }: WarpedPoints,
): Float32Array {
  return heights.map((height, probe) => {
    const vertex = corners[3 * probe];
    const travel = move.load(positions, vertex).addFrom(rest, vertex, -1).length();
    return (
      height +
      lifts[vertex] +
      Math.min(EASE, travel / 4) * Math.max(0, 1 - Math.abs(height) / (5 * EASE))
    );
  });
}

/**
 * Gives warped cloth the height that it had over the source. Each pass makes
 * a smooth correction of space, so that layers, seams and levels of detail all move together.
 */
export function keepHeights(
  { source, target }: Registration,
  cloth: WarpedPoints,
  triangles: Uint32Array,
): SplineGrid[] {
  const { rest, positions: moved } = cloth;
  const probes = placeProbes(cloth, triangles, source);
  const { corners, vertexCount } = probes;
  if (vertexCount === 0) return [];
  const goals = goalsOf(probes, cloth);
  const planes = new Planes(target, goals.length);
  const bounds = boundsOf(rest, new Int32Array(corners.buffer));
  /** For each vertex, a weight and a weighted move. */
  const weights = new Float32Array(rest.length / 3);
  const moves = new Float32Array(rest.length);
  const at = new Vector();

  return PASSES.map(({ spacing, inward }) => {
    weights.fill(0);
    moves.fill(0);
    for (let probe = 0; probe < goals.length; probe++) {
      const goal = goals[probe];
      at.blend(moved, corners, probe, 1 / 3, 1 / 3);
      const height = planes.heightOf(probe, at, STALE * (Math.abs(goal) + CLOSE));
      const lack = goal - height;
      // A triangle's middle only lifts: cloth between its corners is straight.
      if (!(lack > (probe < vertexCount ? -MAX_ERROR : 0))) continue;
      const clearance = goal > 0 ? Math.max(0, Math.min(goal, height)) : -goal;
      const weight = (CLOSE / (CLOSE + clearance)) ** 2;
      move.load(planes.normals, probe).scale(lack > 0 ? Math.min(lack, MAX_ERROR) : inward * lack);
      for (let k = probe < vertexCount ? 2 : 0; k < 3; k++) {
        weights[corners[3 * probe + k]] += weight;
        move.addTo(moves, corners[3 * probe + k], weight);
      }
    }

    const grid = new SplineGrid(bounds, spacing, 4);
    for (let vertex = 0; vertex < weights.length; vertex++) {
      if (weights[vertex] === 0) continue;
      grid.values[0] = weights[vertex];
      for (let axis = 0; axis < 3; axis++) grid.values[1 + axis] = moves[3 * vertex + axis];
      grid.add(at.load(rest, vertex));
    }
    cloth.correct(grid);
    return grid;
  });
}
