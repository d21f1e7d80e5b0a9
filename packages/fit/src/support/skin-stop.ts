import { isInRange } from '../geometry/closest-point.js';
import { Ray } from '../geometry/ray.js';
import type { Surface } from '../geometry/surface.js';
import { Bvh } from '../geometry/bvh.js';
import { Vector } from '../geometry/vector.js';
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
const offset = new Vector();

export function skinStopOf(
  { positions, triangles }: Surface,
  authored: Authored | undefined,
): SkinStop {
  const rest = new Bvh(positions, triangles);
  const ends = authored?.offsets.map((offset, i) => positions[i] + offset);
  return { rest, shrunk: ends && new Bvh(ends, rest) };
}

/** How far each vertex of a garment can go along its offset and stay short of some skins. */
class Room {
  /** By vertex, in metres. Each is found on first use, and is negative until then. */
  private readonly lengths: Float32Array;
  private readonly guesses: Int32Array;

  constructor(
    private readonly positions: Float32Array,
    private readonly offsets: Float32Array,
    private readonly skins: readonly Bvh[],
    private readonly clearance: number,
  ) {
    this.lengths = new Float32Array(positions.length / 3).fill(-1);
    this.guesses = new Int32Array(skins.length).fill(-1);
  }

  at(vertex: number): number {
    const { lengths, skins, guesses, clearance } = this;
    if (lengths[vertex] >= 0) return lengths[vertex];
    const length = ray.direction.load(this.offsets, vertex).length();
    ray.direction.scale(1 / length);
    ray.origin.load(this.positions, vertex);
    ray.span(-clearance, length + clearance);
    // Each hit shortens the ray, so what is left of it is the room.
    for (let skin = 0; skin < skins.length; skin++) {
      if (!isInRange(skins[skin], ray.origin, length + clearance)) continue;
      ray.first(skins[skin], guesses[skin]);
      guesses[skin] = ray.nearby;
    }
    lengths[vertex] = Math.max(0, ray.far - clearance);
    return lengths[vertex];
  }
}

/** Keeps a garment out of the skin. It does not depend on the covers, so it outlasts a change of them. */
export class SkinLimit {
  private readonly rest: Room;
  private readonly shrunk: Room;

  constructor(
    positions: Float32Array,
    private readonly offsets: Float32Array,
    stops: readonly SkinStop[],
  ) {
    const rest = stops.map((stop) => stop.rest);
    const shrunk = stops.flatMap((stop) => stop.shrunk ?? []);
    this.rest = new Room(positions, offsets, rest, SKIN_CLEARANCE);
    this.shrunk = new Room(positions, offsets, shrunk, LEAST_CLEARANCE);
  }

  /**
   * Offsets often end under the skin, which the game shrinks too. A vertex stops short of it, unless
   * it has to go on to get under its cover. It never passes the shrunken skin, which would show instead.
   */
  apply(clearances: Float32Array, scales: Float32Array): void {
    for (let vertex = 0; vertex < scales.length; vertex++) {
      const length = offset.load(this.offsets, vertex).length();
      if (scales[vertex] === 0 || length < FLAT) continue;
      const needed = Math.min(scales[vertex] * length, LEAST_CLEARANCE - clearances[vertex]);
      let travel = this.rest.at(vertex);
      if (travel < needed) travel = Math.max(travel, Math.min(needed, this.shrunk.at(vertex)));
      scales[vertex] = Math.min(scales[vertex], travel / length);
    }
  }
}
