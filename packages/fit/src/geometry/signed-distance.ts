import { boundaryVertices, touches } from './adjacency.js';
import { Bvh } from './bvh.js';
import { ClosestPoint } from './closest-point.js';
import { vertexNormals } from './normals.js';
import { Ray } from './ray.js';
import type { Surface } from './surface.js';
import { Vector } from './vector.js';

/** Surfaces closer than this, in metres, z-fight. */
export const TOUCHING = 1e-4;

/** A point is over a triangle when its gradient is within this cosine of the triangle's normal. */
const OVER_FACE = 0.8;

const normal = new Vector();
const ray = new Ray();

/**
 * Signed distance queries against a surface, positive outside. Fits take "outward" from the body's
 * gradient, because a garment's own normals mislead at hems, linings and collars.
 */
export class SignedDistance {
  readonly bvh: Bvh;
  readonly normals: Float32Array;
  /** 1 for a vertex on an open edge, such as the neck of a body without a head. */
  private readonly boundary: Uint8Array;
  readonly isOpen: boolean;
  /** The answer of the last `query`. The gradient has unit length and points outward. */
  readonly closest = new ClosestPoint();
  readonly gradient = new Vector();
  distance = 0.5;
  /** A guess for `isPastMiddle`. */
  private farSide = -1;

  /** `like` is of the same triangles in another shape, and lends its order of them. */
  constructor(
    readonly surface: Surface,
    like?: SignedDistance,
  ) {
    this.bvh = new Bvh(surface.positions, like?.bvh ?? surface.triangles);
    this.normals = vertexNormals(surface.positions, surface.triangles);
    this.boundary =
      like?.boundary ?? boundaryVertices(surface.triangles, surface.positions.length / 3);
    this.isOpen = this.boundary.includes(1);
  }

  /** Whether a point with this closest triangle and gradient lies past an open edge. */
  isBeyondBoundary(triangle: number, gradient: Vector): boolean {
    const { positions, triangles } = this.bvh;
    if (!touches(triangles, triangle, this.boundary)) return false;
    return normal.face(positions, triangles, triangle).normalize().dot(gradient) < OVER_FACE;
  }

  /**
   * Returns the closest triangle, which is a good `guess` for a point nearby. With none in `range`
   * it returns -1, and the distance is Infinity.
   */
  query(point: Vector, guess: number, range = Infinity): number {
    this.closest.point.copy(point);
    if (this.closest.find(this.bvh, guess, range)) return this.measure(point);
    this.distance = Infinity;
    return -1;
  }

  /** As `query`, for a point whose closest `triangle` is known. */
  queryOn(point: Vector, triangle: number): number {
    this.closest.point.copy(point);
    this.closest.findOn(this.bvh, triangle);
    return this.measure(point);
  }

  private measure(point: Vector): number {
    const { closest, gradient, bvh } = this;
    const { triangle, u, v } = closest;
    normal.blend(this.normals, bvh.triangles, triangle, u, v);
    gradient.blend(bvh.positions, bvh.triangles, triangle, u, v).step(point, gradient, -1);
    const distance = Math.sqrt(closest.squaredDistance);
    this.distance = gradient.dot(normal) < 0 ? -distance : distance;
    if (distance > TOUCHING) gradient.scale(1 / this.distance);
    else gradient.set(normal.x, normal.y, normal.z).normalize();
    return triangle;
  }

  /**
   * Follows the gradient back from a point at `distance`, to `depth` under the surface. True if
   * that is past the middle of the limb, and so closer to its far side.
   */
  isPastMiddle(point: Vector, gradient: Vector, distance: number, depth: number): boolean {
    if (depth <= 2 * TOUCHING) return false;
    ray.origin.step(point, gradient, -distance);
    ray.direction.set(gradient.x, gradient.y, gradient.z);
    const isPast = ray.span(-2 * depth, -TOUCHING).any(this.bvh, this.farSide);
    this.farSide = ray.nearby;
    return isPast;
  }
}
