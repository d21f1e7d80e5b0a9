import type { Graph } from '../geometry/graph.js';
import { inpaint, membraneOf } from '../geometry/inpaint.js';
import { smooth } from '../geometry/smooth.js';
import { vertexAreas } from '../geometry/normals.js';
import type { SignedDistance } from '../geometry/signed-distance.js';
import { boundsOf } from '../geometry/spatial-order.js';
import { SplineGrid } from '../geometry/spline-grid.js';
import type { Surface } from '../geometry/surface.js';
import { Vector } from '../geometry/vector.js';

/** A body at rest, and at the end of its own garment offsets. */
export interface SqueezedBody {
  readonly rest: SignedDistance;
  readonly squeezed: SignedDistance;
  /** Where each vertex of `rest` goes. */
  readonly ends: Float32Array;
}

/** Wrapped cloth keeps this share of its height, so that its layers and folds stay in order. */
const THICKNESS = 0.06;
/** And at least this much, in metres. */
const CLEARANCE = 0.0002;
/** Cloth further out, such as a coat's tail, comes in by this much and no more, in metres. */
const MAX_TRAVEL = 0.15;
/**
 * Loose clothes shrink along the skin too, as the game's do: towards the middle of the cloth within
 * about `reach`, by `perMetre` of their mean height. Heights count up to `maxHeight`.
 */
const CONTRACTION = { reach: 0.2, perMetre: 2, maxHeight: 0.05 };
/** Cloth within about `reach` first goes `share` of the way together, so that it picks one limb. */
const APPROACH = { reach: 0.02, share: 0.8 };
/** Offsets are evened out over this many rings of vertices, with the edges under this tension. */
const SMOOTHING = { passes: 4, tension: 0.1 };
/** No edge grows by more, in metres: cloth spans an armpit or two legs, and does not tear. */
const MAX_GROWTH = 0.012;
const MENDING_SWEEPS = 30;

const point = new Vector();
const edge = new Vector();

/** The weighted mean of the `vectors` near each point. */
function blurred(
  points: Float32Array,
  vectors: Float32Array,
  weights: Float32Array,
  reach: number,
): Float32Array {
  const grid = new SplineGrid(boundsOf(points), reach, 4);
  const { values } = grid;
  weights.forEach((weight, at) => {
    values[0] = weight;
    for (let axis = 0; axis < 3; axis++) values[1 + axis] = weight * vectors[3 * at + axis];
    grid.add(point.load(points, at));
  });
  const means = vectors.slice();
  for (let at = 0; at < weights.length; at++) {
    grid.read(point.load(points, at));
    if (values[0] > 0)
      edge
        .set(values[1], values[2], values[3])
        .scale(1 / values[0])
        .store(means, at);
  }
  return means;
}

/** Draws together the ends of each edge that has grown too long. */
function mendTears({ starts, neighbours }: Graph, rest: Float32Array, moved: Float32Array): void {
  for (let sweep = 0, isTorn = true; isTorn && sweep < MENDING_SWEEPS; sweep++) {
    isTorn = false;
    for (let vertex = 0; vertex < starts.length - 1; vertex++) {
      for (let at = starts[vertex]; at < starts[vertex + 1]; at++) {
        const other = neighbours[at];
        const length = edge.between(moved, vertex, other).length();
        const excess = length - point.between(rest, vertex, other).length() - MAX_GROWTH;
        if (excess < CLEARANCE) continue;
        isTorn = true;
        edge.addTo(moved, vertex, excess / (2 * length));
        edge.addTo(moved, other, -excess / (2 * length));
      }
    }
  }
}

/** The offsets that flatten a garment onto the squeezed body. Cloth under that is not pushed out. */
export function wrap({ positions: rest, triangles }: Surface, body: SqueezedBody): Float32Array {
  const count = rest.length / 3;
  const graph = membraneOf({ positions: rest, triangles });
  const moved = rest.slice();
  const goals = new Float32Array(count);
  const isOverSkin = new Uint8Array(count).fill(1);
  /** Calls `visit` for each vertex over the skin, with `skin` holding its closest point. */
  const overSkin = (
    skin: SignedDistance,
    visit: (vertex: number, triangle: number) => void,
  ): void => {
    for (let vertex = 0, guess = -1; vertex < count; vertex++) {
      if (isOverSkin[vertex]) visit(vertex, (guess = skin.query(point.load(moved, vertex), guess)));
    }
  };

  let looseness = 0;
  overSkin(body.rest, () => {
    looseness += Math.min(Math.max(0, body.rest.distance), CONTRACTION.maxHeight) / count;
  });
  overSkin(body.squeezed, (vertex, triangle) => {
    const { distance, gradient } = body.squeezed;
    goals[vertex] = Math.max(CLEARANCE + THICKNESS * distance, distance - MAX_TRAVEL);
    isOverSkin[vertex] = Number(
      distance > 0 && !body.squeezed.isBeyondBoundary(triangle, gradient),
    );
  });

  const middles = blurred(rest, rest, vertexAreas(rest, triangles), CONTRACTION.reach);
  middles.forEach(
    (middle, at) => (moved[at] += CONTRACTION.perMetre * looseness * (middle - rest[at])),
  );
  const moves = new Float32Array(rest.length);
  overSkin(body.rest, (vertex) =>
    body.rest.gradient.addTo(moves, vertex, goals[vertex] - body.rest.distance),
  );
  blurred(rest, moves, Float32Array.from(isOverSkin), APPROACH.reach).forEach(
    (move, at) => (moved[at] += APPROACH.share * move),
  );
  // Cloth goes where the skin under it goes.
  overSkin(body.rest, (vertex, triangle) => {
    const { bvh, closest, gradient } = body.rest;
    edge.blend(body.ends, bvh.triangles, triangle, closest.u, closest.v);
    edge.step(edge, gradient, goals[vertex]).store(moved, vertex);
  });

  const relaxed = rest.map((value) => (1 - SMOOTHING.tension) * value);
  const strain = moved.map((value, at) => value - relaxed[at]);
  smooth(strain, graph, SMOOTHING.passes).forEach((value, at) => (moved[at] = relaxed[at] + value));
  mendTears(graph, rest, moved);
  overSkin(body.squeezed, (vertex) => {
    body.squeezed.gradient.addTo(moved, vertex, goals[vertex] - body.squeezed.distance);
  });

  // Caps, and cloth round a limb that the body lacks, move as the cloth beside them does.
  const offsets = moved.map((value, at) => isOverSkin[Math.floor(at / 3)] * (value - rest[at]));
  inpaint(graph, isOverSkin, offsets, 3);
  offsets.forEach((offset, at) => (moved[at] = rest[at] + offset));
  mendTears(graph, rest, moved);
  return moved.map((value, at) => value - rest[at]);
}
