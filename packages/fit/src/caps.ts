import type { Fans } from './geometry/adjacency.js';
import { Ray } from './geometry/ray.js';
import { sequence } from './geometry/spatial-order.js';
import { Vector } from './geometry/vector.js';
import type { SignedDistance } from './geometry/signed-distance.js';

/** A garment as it lies on the body: by vertex, the way out and the height over the skin. */
export interface Lay {
  readonly positions: Float32Array;
  readonly triangles: Uint32Array;
  readonly fans: Fans;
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
export const CAP_DEPTH = 0.015;
/** A patch that is less square than this on average dives into the body. */
const CAP_SQUARENESS = 0.65;
/** A vertex of this many triangles is the hub of a fan. */
const HUB_TRIANGLES = 12;
/** No opening is larger, in square metres. */
const MAX_CAP_AREA = 0.15;

/** A hub with this share of its patch has long spokes, which no cloth has. */
const HUB_SHARE = 0.1;
/** A patch smaller and steeper than this is a cuff turned in. */
const CUFF_AREA = 0.003;
const CUFF_SQUARENESS = 0.4;
/** A bust or a belly comes through cloth by less than this; a head or a limb goes on for longer. */
const MAX_BULGE = 0.11;

interface Patch {
  deepest: number;
  area: number;
  squareArea: number;
}

const face = new Vector();
const ray = new Ray();

/**
 * Game garments close their neck, cuffs and waist with caps that pass straight through the body.
 * Cloth that is merely too small lies flat under the skin, or close behind a bulge; a cap dives
 * steeply or fans out from a hub, and has a whole limb on either side.
 */
export function findSlopes(lay: Lay, skin: SignedDistance): Slopes {
  const { positions, triangles, fans, outs, heights } = lay;
  const count = positions.length / 3;
  const squareness = new Float32Array(count);
  const areas = new Float32Array(count);
  for (let triangle = 0; triangle < triangles.length / 3; triangle++) {
    const share = face
      .face(positions, triangles, triangle)
      .scale(1 / 6)
      .length();
    for (let k = 0; k < 3; k++) {
      const vertex = triangles[3 * triangle + k];
      squareness[vertex] += Math.abs(face.dotAt(outs, vertex));
      areas[vertex] += share;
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
    if (heights[deepest] > -CAP_DEPTH || area > MAX_CAP_AREA) continue;
    const hub = fans.starts[deepest + 1] - fans.starts[deepest] >= HUB_TRIANGLES;
    const steep = squareArea < CAP_SQUARENESS * area;
    const plain = hub
      ? areas[deepest] > HUB_SHARE * area
      : squareArea < CUFF_SQUARENESS * area && area < CUFF_AREA;
    if (plain || ((hub || steep) && !findWayOut(lay, deepest, skin))) caps[root] = 1;
  }
  // The hem that a cap hangs from may dip under the skin too, and is still cloth.
  const isHem = (vertex: number): boolean =>
    heights[vertex] > -CAP_DEPTH && squareness[vertex] > CUFF_SQUARENESS;
  return { squareness, caps: caps.map((_, vertex) => (isHem(vertex) ? 0 : caps[roots[vertex]])) };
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

/** The ray from a sunken vertex, square to its cloth, to skin that is close on either side of it. */
export function findWayOut(
  { positions, triangles, fans }: Lay,
  vertex: number,
  skin: SignedDistance,
): Ray | undefined {
  ray.origin.load(positions, vertex);
  ray.direction.set(0, 0, 0);
  for (let i = fans.starts[vertex]; i < fans.starts[vertex + 1]; i++) {
    ray.direction.step(ray.direction, face.face(positions, triangles, fans.triangles[i]), 1);
  }
  ray.direction.normalize();
  const behind = ray.span(-MAX_BULGE, 0).last(skin.bvh) ? -ray.distance : Infinity;
  if (ray.span(0, Math.min(behind, MAX_BULGE)).first(skin.bvh)) return ray;
  if (behind === Infinity) return undefined;
  ray.direction.scale(-1);
  ray.distance = behind;
  return ray;
}
