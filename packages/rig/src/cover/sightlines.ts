import type { Triangles } from '@v/fit';
import { type Bvh, bvhOf, Ray, Vector, viewDirections } from '@v/fit/internal';
import type { MeshChunk } from '@v/formats';
import { placesOf, type SurfacePoints } from './private-skin.js';

const DIRECTIONS = viewDirections(48);
/** The cosine of the flattest angle at which skin is looked at. */
const LEAST_FACING = 0.25;
/** Skin is seen when this many of the directions show it. Fewer is a glimpse up the gap under a hem. */
const LEAST_VIEWS = 4;
/** Metres. Skin with the cover this close over it is hidden, and needs no other look. */
const CLOSE = 0.005;
/** Metres. A ray starts this far above the skin, so as not to hit it. */
const OFF_SKIN = 0.0001;
/** Metres. A cover is looked for this deep under the skin. */
const DEEPEST = 0.06;
/** Hems are tucked in, so this share of the skin at a cover may stand through it. */
const TUCKED_SHARE = 0.01;

/** Triangles that face the other way are not drawn from where the ray goes. */
const toCover = new Ray(true);
const toSkin = new Ray();

function aim(
  ray: Ray,
  places: Float32Array,
  point: number,
  directions: Float32Array,
  direction: number,
): void {
  ray.origin.load(places, point);
  ray.direction.load(directions, direction);
}

/** Which of these points of the skin can be seen from outside, past the cover and the body. */
export function listSeen(
  points: SurfacePoints,
  skin: Triangles,
  cover: Bvh,
  body: () => Bvh,
): number[] {
  const seen: number[] = [];
  const places = placesOf(points, skin.positions);
  const corners = new Uint32Array(points.corners);
  const facing = new Vector();
  toCover.triangle = -1;
  for (let point = 0; point < places.length / 3; point++) {
    facing.face(skin.positions, corners, point).normalize();
    toCover.origin.load(places, point);
    toCover.direction.set(facing.x, facing.y, facing.z);
    // The triangle that stopped the last ray usually stops this one, so it is tried first.
    if (toCover.span(0, CLOSE).any(cover, toCover.triangle)) continue;
    let views = 0;
    for (let direction = 0; views < LEAST_VIEWS && direction < DIRECTIONS.length / 3; direction++) {
      aim(toCover, places, point, DIRECTIONS, direction);
      if (!(facing.dot(toCover.direction) >= LEAST_FACING)) continue;
      if (toCover.span(0, Infinity).any(cover, toCover.triangle)) continue;
      aim(toSkin, places, point, DIRECTIONS, direction);
      if (!toSkin.span(OFF_SKIN, Infinity).any(body(), -1)) views++;
    }
    if (views === LEAST_VIEWS) seen.push(point);
  }
  return seen;
}

/** Whether skin stands through a cover, as a fuller body does through the game's. */
export function standsThrough(skin: readonly MeshChunk[], covers: readonly Triangles[]): boolean {
  const cover = bvhOf(covers);
  let under = 0;
  let through = 0;
  toCover.triangle = -1;
  for (const { positions, normals } of skin) {
    for (let vertex = 0; vertex < positions.length / 3; vertex++) {
      aim(toCover, positions, vertex, normals, vertex);
      if (toCover.span(-OFF_SKIN, DEEPEST).any(cover, toCover.triangle)) under++;
      else if (toCover.span(-DEEPEST, -OFF_SKIN).any(cover, -1)) through++;
    }
  }
  return through > TUCKED_SHARE * under;
}
