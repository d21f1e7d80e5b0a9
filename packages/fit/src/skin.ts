import { vertexNormals } from './geometry/normals.js';
import type { FitCache } from './cache.js';
import { boundaryVertices, touches } from './geometry/adjacency.js';
import { ClosestPoint } from './geometry/closest-point.js';
import { Ray } from './geometry/ray.js';
import type { Surface } from './geometry/surface.js';
import { Bvh } from './geometry/bvh.js';
import { Vector } from './geometry/vector.js';
import type { FitChunk } from './layers.js';
import { surfaceOf } from './piece.js';

/** Surfaces closer than this, in metres, flicker through each other. */
export const TOUCHING = 1e-4;
/** A garment this far over a point still covers it. */
export const COVER_REACH = 0.05;
/** How far under the skin a sunken garment is looked for. */
export const SUNKEN_REACH = 0.15;

/** A point is over a triangle when its way out is within this cosine of the normal. */
const OVER_FACE = 0.8;

const normal = new Vector();
const ray = new Ray();

/**
 * The body, as the judge of inside and outside. A garment's own normals mislead at hems, linings
 * and collars; the line from the closest point of the skin does not.
 */
export class Skin {
  readonly tree: Bvh;
  readonly normals: Float32Array;
  /** 1 for a vertex on an open edge, such as the neck of a body without a head. */
  private readonly rim: Uint8Array;
  readonly isOpen: boolean;
  /** The answer of the last `locate`: the closest point, the way out and the signed height. */
  readonly foot = new ClosestPoint();
  readonly out = new Vector();
  height = 0.5;

  constructor(readonly surface: Surface) {
    this.tree = new Bvh(surface.positions, surface.triangles);
    this.normals = vertexNormals(surface.positions, surface.triangles);
    this.rim = boundaryVertices(surface.triangles, surface.positions.length / 3);
    this.isOpen = this.rim.includes(1);
  }

  /** Whether a point whose closest triangle and way out are these lies off an open edge. */
  isBeyondRim(triangle: number, out: Vector): boolean {
    const { positions, triangles } = this.tree;
    if (!touches(triangles, triangle, this.rim)) return false;
    return normal.face(positions, triangles, triangle).normalize().dot(out) < OVER_FACE;
  }

  /** Returns the closest triangle, which is a good `guess` for a point nearby. */
  locate(point: Vector, guess: number): number {
    const { foot, out, tree } = this;
    foot.point.set(point.x, point.y, point.z);
    foot.find(tree, guess);
    normal.blend(this.normals, tree.triangles, foot.triangle, foot.u, foot.v);
    out.blend(tree.positions, tree.triangles, foot.triangle, foot.u, foot.v).step(point, out, -1);
    const distance = Math.sqrt(foot.squaredDistance);
    this.height = out.dot(normal) < 0 ? -distance : distance;
    if (distance > TOUCHING) out.scale(1 / this.height);
    else out.set(normal.x, normal.y, normal.z).normalize();
    return foot.triangle;
  }

  /**
   * Whether something `depth` under the skin, on the line through a point `height` over it, is
   * past the middle of the limb and so belongs to the far side.
   */
  isPastMiddle(point: Vector, out: Vector, height: number, depth: number): boolean {
    if (depth <= 2 * TOUCHING) return false;
    ray.origin.step(point, out, -height);
    ray.direction.set(out.x, out.y, out.z);
    return ray.span(-2 * depth, -TOUCHING).any(this.tree, -1);
  }
}

/** Undefined when the chunks hold no triangle. */
export function skinOf(chunks: readonly FitChunk[], cache: FitCache): Skin | undefined {
  const surface = surfaceOf(chunks, cache);
  if (surface.triangles.length === 0) return undefined;
  return cache.get(['skin', surface], () => new Skin(surface));
}
