import type { Bvh } from '../geometry/bvh.js';
import { breakTies } from '../geometry/closest-point.js';
import { vertexNormals } from '../geometry/normals.js';
import { Ray } from '../geometry/ray.js';
import type { SignedDistance } from '../geometry/signed-distance.js';
import { alongCurve } from '../geometry/spatial-order.js';
import { Vector } from '../geometry/vector.js';

/** Within about this distance of the skin, in metres, its smooth normal outweighs its gradient. */
const NORMAL_RANGE = 0.004;
/** Cloth this far from the skin may belong to a limb that the body lacks. */
const FAR_FROM_SKIN = 0.03;
/** No garment stands further off its own body than this, but a flared hem. */
const LOOSEST = 0.12;
/** With a greater share of its vertices further off, or past an open edge, it lacks a limb. */
const STRAY_SHARE = 0.02;
/** The width of a sleeve or trouser leg. */
const NARROWEST_TUBE = 0.04;
const WIDEST_TUBE = 0.25;

const point = new Vector();
const normal = new Vector();
const ray = new Ray();

/** A garment measured against the body. Each array is by vertex. */
export interface Drape {
  /** The unit direction out of the body. */
  readonly outward: Float32Array;
  /** The signed distance from the skin. */
  readonly distances: Float32Array;
  /** The closest triangle of the skin, or -1 where the cloth is round a limb that the body lacks. */
  readonly skinTriangles: Int32Array;
}

export function drapeOf(garment: Bvh, body: SignedDistance): Drape {
  const count = garment.positions.length / 3;
  const drape = {
    outward: new Float32Array(3 * count),
    distances: new Float32Array(count),
    skinTriangles: new Int32Array(count),
  };
  const order = alongCurve(garment.positions);
  for (let i = 0, guess = -1; i < count; i++) {
    guess = locateVertex(drape, garment.positions, order[i], body, guess);
  }
  if (body.isOpen) orientOverMissingLimbs(drape, garment, body);
  return drape;
}

/** Measures one vertex against the body, and returns its closest triangle. */
export function locateVertex(
  { outward, distances, skinTriangles }: Drape,
  positions: Float32Array,
  vertex: number,
  body: SignedDistance,
  guess: number,
): number {
  const triangle = body.query(breakTies(point.load(positions, vertex)), guess);
  const { closest, gradient, distance } = body;
  normal.blend(body.normals, body.bvh.triangles, triangle, closest.u, closest.v);
  normal.scale(NORMAL_RANGE).step(normal, gradient, Math.abs(distance));
  normal.normalize().store(outward, vertex);
  distances[vertex] = distance;
  return (skinTriangles[vertex] = triangle);
}

/**
 * The game's body has no arms or head, and the closest skin says nothing about a sleeve with no arm
 * in it. There, outward is the cloth's own normal, pointing away from the sleeve's far side.
 */
function orientOverMissingLimbs(
  { outward, distances, skinTriangles }: Drape,
  garment: Bvh,
  body: SignedDistance,
): void {
  const { positions, triangles } = garment;
  const isBeyond = (vertex: number): boolean =>
    body.isBeyondBoundary(skinTriangles[vertex], normal.load(outward, vertex));
  // Seams make a whole body open too, and puffy cloth on that is still over its skin.
  const strays = distances.filter(
    (distance, vertex) => distance > LOOSEST || (distance > FAR_FROM_SKIN && isBeyond(vertex)),
  );
  const lacksLimb = strays.length > STRAY_SHARE * distances.length;
  let normals: Float32Array | undefined;
  for (let vertex = 0; vertex < distances.length; vertex++) {
    const distance = distances[vertex];
    ray.origin.load(positions, vertex);
    ray.direction.load(outward, vertex);
    const isOverNothing =
      isBeyond(vertex) ||
      (lacksLimb &&
        distance > FAR_FROM_SKIN &&
        (distance > 2 * FAR_FROM_SKIN || isOnTube(garment, body)));
    if (!isOverNothing) continue;
    ray.direction.load((normals ??= vertexNormals(positions, triangles)), vertex);
    const facesIn =
      ray.span(NARROWEST_TUBE, WIDEST_TUBE).any(garment, -1) &&
      !ray.span(-WIDEST_TUBE, -NARROWEST_TUBE).any(garment, -1);
    ray.direction.scale(facesIn ? -1 : 1).store(outward, vertex);
    distances[vertex] = Math.min(FAR_FROM_SKIN, Math.abs(distance));
    skinTriangles[vertex] = -1;
  }
}

/** Whether the ray goes on to another wall of the garment, with no skin between. */
const isOnTube = (garment: Bvh, body: SignedDistance): boolean =>
  ray.span(NARROWEST_TUBE, WIDEST_TUBE).last(garment) &&
  !ray.span(0, ray.distance).any(body.bvh, -1);
