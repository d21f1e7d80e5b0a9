import { Ray } from '../geometry/ray.js';
import type { Surface } from '../geometry/surface.js';
import { Bvh } from '../geometry/bvh.js';
import { FLAT, type Authored } from './authored.js';

/** A body part that squeezed cloth must not enter. */
export interface SkinStop {
  readonly rest: Bvh;
  /** The skin at the end of its own offsets, if it has any. */
  readonly shrunk: Bvh | undefined;
}

/** In metres. */
const SKIN_CLEARANCE = 0.003;
/** Cloth that has to go under the skin keeps this far from its cover and from the shrunken skin. */
const LEAST_CLEARANCE = 0.002;

const ray = new Ray();

export function skinStopOf(
  { positions, triangles }: Surface,
  authored: Authored | undefined,
): SkinStop {
  const rest = new Bvh(positions, triangles);
  const ends = authored?.offsets.map((offset, i) => positions[i] + offset);
  return { rest, shrunk: ends && new Bvh(ends, rest) };
}

/**
 * Offsets often end under the skin, which the game shrinks too. A vertex stops short of it, unless
 * it has to go on to get under its cover. It never passes the shrunken skin, which would show instead.
 */
export function stopAtSkin(
  positions: Float32Array,
  { offsets }: Authored,
  clearances: Float32Array,
  stops: readonly SkinStop[],
  scales: Float32Array,
): void {
  for (let vertex = 0; vertex < scales.length; vertex++) {
    const length = ray.direction.load(offsets, vertex).length();
    if (scales[vertex] === 0 || length < FLAT) continue;
    ray.origin.load(positions, vertex);
    ray.direction.scale(1 / length);
    const wanted = scales[vertex] * length;
    const needed = Math.min(wanted, LEAST_CLEARANCE - clearances[vertex]);
    let travel = roomOver(stops, 'rest', wanted, SKIN_CLEARANCE);
    if (travel < needed)
      travel = Math.max(travel, roomOver(stops, 'shrunk', needed, LEAST_CLEARANCE));
    scales[vertex] = Math.min(scales[vertex], travel / length);
  }
}

/** How much of `travel` the ray can go and stay `clearance` short of the skin. */
function roomOver(
  stops: readonly SkinStop[],
  shape: keyof SkinStop,
  travel: number,
  clearance: number,
): number {
  ray.span(-clearance, travel + clearance);
  // Each hit shortens the ray, so what is left of it is the room.
  for (const stop of stops) {
    const bvh = stop[shape];
    if (bvh) ray.first(bvh);
  }
  return Math.max(0, ray.far - clearance);
}
