import { Bvh } from '../geometry/bvh.js';
import { vertexNormals } from '../geometry/normals.js';
import { PointGrid } from '../geometry/point-grid.js';
import { Ray } from '../geometry/ray.js';
import type { SignedDistance } from '../geometry/signed-distance.js';
import type { Surface } from '../geometry/surface.js';
import { Vector } from '../geometry/vector.js';

/** The game's garments are fully stiff this close to an opening, and soft from here on, in metres. */
const STIFF_WITHIN = 0.05;
const SOFT_BEYOND = 0.16;
/** Cloth this far over or under the skin covers it, in metres. */
const COVER = { under: 0.01, over: 0.15 };
/** A lining faces the skin by at least this cosine. */
const FACES_SKIN = -0.3;
/** A cap passes at least this far under the skin, in metres, and is at most this flat on it. */
const WALL = { depth: 0.005, cosine: 0.5 };
/** Keeps a ray from hitting the surface that it starts on, in metres. */
const LIFT = 1e-4;

const ray = new Ray();
const point = new Vector();

const [BARE, COVERED, HIDDEN] = [0, 1, 2];

/** Hidden skin faces other skin, as in an armpit, or closes a limb from inside. */
function stateOf(vertex: number, cloth: Bvh, { surface, normals, bvh }: SignedDistance): number {
  ray.origin.load(surface.positions, vertex);
  ray.direction.load(normals, vertex);
  const isHidden = ray.span(LIFT, Infinity).first(bvh);
  const reach = isHidden ? Math.min(ray.distance, COVER.over) : COVER.over;
  if (ray.span(-COVER.under, reach).any(cloth, -1)) return COVERED;
  return isHidden ? HIDDEN : BARE;
}

/** Where the garment ends: the bare points of the skin that are beside covered ones. */
function openings(cloth: Bvh, skin: SignedDistance): Float32Array {
  const { positions, triangles } = skin.surface;
  const states = new Uint8Array(positions.length / 3).map((_, at) => stateOf(at, cloth, skin));
  const found = new Set<number>();
  for (let at = 0; at < triangles.length; at += 3) {
    const corners = triangles.subarray(at, at + 3);
    if (!corners.some((vertex) => states[vertex] === COVERED)) continue;
    for (const vertex of corners) if (states[vertex] === BARE) found.add(vertex);
  }
  return Float32Array.from([...found].flatMap((at) => [...positions.subarray(3 * at, 3 * at + 3)]));
}

export interface Paint {
  readonly weights: Uint8Array;
  readonly caps: Uint8Array;
}

/**
 * Paints a garment as the game's are: stiff round its openings and soft between them, with caps on
 * its lining and on the walls that close a neck, cuff or waist.
 */
export function paint({ positions, triangles }: Surface, skin: SignedDistance): Paint {
  const cloth = new Bvh(positions, triangles);
  const normals = vertexNormals(positions, triangles);
  const ends = openings(cloth, skin);
  const grid = ends.length > 0 ? new PointGrid(ends, SOFT_BEYOND) : undefined;
  const weights = new Uint8Array(positions.length / 3);
  const caps = new Uint8Array(weights.length);
  for (let vertex = 0, guess = -1; vertex < weights.length; vertex++) {
    guess = skin.query(ray.origin.load(positions, vertex), guess);
    const { distance: height, gradient } = skin;
    const facing = gradient.dotAt(normals, vertex);
    ray.direction.set(gradient.x, gradient.y, gradient.z);
    const isWall = height < -WALL.depth && Math.abs(facing) < WALL.cosine;
    const isLining =
      facing < FACES_SKIN &&
      ray.span(LIFT, COVER.over).any(cloth, -1) &&
      !ray.span(-Math.max(LIFT, height), -LIFT).any(cloth, -1);
    caps[vertex] = Number(isWall || isLining);

    let squared = skin.isBeyondBoundary(guess, gradient) || !grid ? 0 : SOFT_BEYOND ** 2;
    const near = grid?.within(point.step(ray.origin, gradient, -height), SOFT_BEYOND) ?? 0;
    for (let at = 0; at < near; at++) squared = Math.min(squared, grid!.squaredDistances[at]);
    const stiffness = (SOFT_BEYOND - Math.sqrt(squared)) / (SOFT_BEYOND - STIFF_WITHIN);
    weights[vertex] = caps[vertex] ? 255 : Math.round(255 * Math.min(1, stiffness));
  }
  return { weights, caps };
}
