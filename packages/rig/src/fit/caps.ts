import { sequence } from './geometry/spatial-order.js';
import { Vector } from './geometry/vector.js';

/** A garment as it lies on the body: by vertex, the way out and the height over the skin. */
export interface Lay {
  readonly positions: Float32Array;
  readonly triangles: Uint32Array;
  readonly outs: Float32Array;
  readonly heights: Float32Array;
}

/** By vertex. */
export interface Slopes {
  /** How squarely the cloth faces its way out of the body: 0 edge-on, 1 flat on the skin. */
  readonly squareness: Float32Array;
  /** 1 under the skin in a cap. */
  readonly caps: Uint8Array;
}

/** A cap reaches at least this far under the skin, in metres. */
const CAP_DEPTH = 0.015;
/** A patch that is less square than this on average dives into the body. */
const CAP_SQUARENESS = 0.65;
/** A vertex of this many triangles is the hub of a fan. */
const HUB_TRIANGLES = 12;
/** No opening is larger, in square metres. */
const MAX_CAP_AREA = 0.15;

interface Patch {
  deepest: number;
  area: number;
  squareArea: number;
}

const face = new Vector();

/**
 * Game garments close their neck, cuffs and waist with caps that pass straight through the body.
 * Cloth that is merely too small lies flat under the skin; a cap dives steeply, or fans out from a
 * hub at its deepest point.
 */
export function findSlopes(lay: Lay): Slopes {
  const { positions, triangles, outs, heights } = lay;
  const count = positions.length / 3;
  const squareness = new Float32Array(count);
  const areas = new Float32Array(count);
  const fans = new Uint32Array(count);
  for (let triangle = 0; triangle < triangles.length / 3; triangle++) {
    const share = face
      .face(positions, triangles, triangle)
      .scale(1 / 6)
      .length();
    for (let k = 0; k < 3; k++) {
      const vertex = triangles[3 * triangle + k];
      squareness[vertex] += Math.abs(face.dotAt(outs, vertex));
      areas[vertex] += share;
      fans[vertex]++;
    }
  }
  const roots = sunkenPatches(lay);
  const patches = new Map<number, Patch>();
  for (let vertex = 0; vertex < count; vertex++) {
    if (heights[vertex] < 0) {
      let patch = patches.get(roots[vertex]);
      if (!patch) patches.set(roots[vertex], (patch = { deepest: vertex, area: 0, squareArea: 0 }));
      if (heights[vertex] < heights[patch.deepest]) patch.deepest = vertex;
      patch.area += areas[vertex];
      patch.squareArea += squareness[vertex];
    }
    squareness[vertex] /= areas[vertex] + 1e-20;
  }
  const caps = new Uint8Array(count);
  for (const [root, { deepest, area, squareArea }] of patches) {
    const fanned = fans[deepest] >= HUB_TRIANGLES && area < MAX_CAP_AREA;
    if (heights[deepest] < -CAP_DEPTH && (fanned || squareArea < CAP_SQUARENESS * area))
      caps[root] = 1;
    if ((globalThis as any).TUNE?.LOG && heights[deepest] < -0.008)
      console.log(
        'patch',
        caps[root],
        (heights[deepest] * 1e3).toFixed(0),
        (area * 1e4).toFixed(0),
        (squareArea / area).toFixed(2),
        fans[deepest],
        face.load(positions, deepest),
      );
  }
  for (let vertex = 0; vertex < count; vertex++) caps[vertex] = caps[roots[vertex]];
  return { squareness, caps };
}

/** For each vertex, one that stands for all those joined to it under the skin. */
function sunkenPatches({ positions, triangles, heights }: Lay): Int32Array {
  const parents = sequence(positions.length / 3);
  const rootOf = (start: number): number => {
    let vertex = start;
    while (parents[vertex] !== vertex) vertex = parents[vertex] = parents[parents[vertex]];
    return vertex;
  };
  for (let corner = 0; corner < triangles.length; corner++) {
    const from = triangles[corner];
    const to = triangles[corner % 3 === 2 ? corner - 2 : corner + 1];
    if (heights[from] < 0 && heights[to] < 0) parents[rootOf(from)] = rootOf(to);
  }
  for (let vertex = 0; vertex < parents.length; vertex++) parents[vertex] = rootOf(vertex);
  return parents;
}
