import { fansOf, type Fans } from '../geometry/adjacency.js';
import { connectedComponents } from '../geometry/graph.js';
import { Ray } from '../geometry/ray.js';
import type { SignedDistance } from '../geometry/signed-distance.js';
import type { Surface } from '../geometry/surface.js';
import { Vector } from '../geometry/vector.js';
import type { Drape } from './drape.js';

type Cloth = Pick<Surface, 'positions' | 'triangles'>;

/** Connected vertices that are all under the skin. */
interface Patch {
  deepest: number;
  area: number;
  /** Its area as seen along the outward directions. */
  projectedArea: number;
}

/** A cap reaches at least this far under the skin, in metres. */
const CAP_DEPTH = 0.015;
/** No opening is larger, in square metres. */
const MAX_CAP_AREA = 0.15;
/** A patch whose projected area is under this share of its area runs steeply into the body. */
const STEEP = 0.65;
/** A vertex of this many triangles is the centre of a fan. */
const FAN_TRIANGLES = 12;
/** A centre that holds this share of its patch's area has longer edges than any cloth. */
const FAN_SHARE = 0.1;
/** A patch that is smaller and steeper than this is a cuff turned in. */
const CUFF_AREA = 0.003;
const CUFF_STEEP = 0.4;
/** Cloth behind a bulge is never deeper than this share of the square root of its area. */
const PLUNGING = 0.6;
/** A bust or a belly comes through cloth by less than this; a head or a limb goes on for longer. */
const MAX_BULGE = 0.11;

const face = new Vector();
const ray = new Ray();

const isCapDeep = (distance: number): boolean => distance <= -CAP_DEPTH;

/**
 * By vertex, 1 in a cap: a wall with which a game garment closes its neck, cuff or waist, straight
 * through the body. Cloth that is only too small lies parallel to the skin, or close behind a bulge.
 * A cap is steep or is a triangle fan, and has a whole limb on either side.
 */
export function findCaps(
  cloth: Cloth,
  { outward, distances }: Drape,
  body: SignedDistance,
  knownFans?: Fans,
): Uint8Array {
  const caps = new Uint8Array(distances.length);
  if (!distances.some(isCapDeep)) return caps;
  const fans = knownFans ?? fansOf(cloth.triangles, distances.length);
  const areas = new Float32Array(distances.length);
  const projectedAreas = new Float32Array(distances.length);
  const labels = connectedComponents(distances.length, sunkenEdges(cloth, distances), 2);
  const patches = new Map<number, Patch>();
  for (let vertex = 0; vertex < distances.length; vertex++) {
    if (distances[vertex] >= 0) continue;
    for (let i = fans.starts[vertex]; i < fans.starts[vertex + 1]; i++) {
      areas[vertex] += face.face(cloth.positions, cloth.triangles, fans.triangles[i]).length() / 6;
      projectedAreas[vertex] += Math.abs(face.dotAt(outward, vertex)) / 6;
    }
    const patch = patches.get(labels[vertex]) ?? { deepest: vertex, area: 0, projectedArea: 0 };
    if (distances[vertex] < distances[patch.deepest]) patch.deepest = vertex;
    patch.area += areas[vertex];
    patch.projectedArea += projectedAreas[vertex];
    patches.set(labels[vertex], patch);
  }
  for (const [label, { deepest, area, projectedArea }] of patches) {
    if (!isCapDeep(distances[deepest]) || area > MAX_CAP_AREA) continue;
    const isFan = fans.starts[deepest + 1] - fans.starts[deepest] >= FAN_TRIANGLES;
    const isCertain = isFan
      ? areas[deepest] > FAN_SHARE * area
      : projectedArea < CUFF_STEEP * area && area < CUFF_AREA;
    const isLikely = isFan || projectedArea < STEEP * area;
    const plunges = -distances[deepest] > PLUNGING * Math.sqrt(area);
    if (isCertain || (isLikely && (plunges || !isBehindBulge(cloth, fans, deepest, body))))
      caps[label] = 1;
  }
  // The hem that a cap hangs from may dip under the skin too, and is still cloth.
  const flags = new Uint8Array(caps.length);
  for (let vertex = 0; vertex < flags.length; vertex++) {
    const isHem =
      !isCapDeep(distances[vertex]) && projectedAreas[vertex] > CUFF_STEEP * areas[vertex];
    if (!isHem) flags[vertex] = caps[labels[vertex]];
  }
  return flags;
}

/** The edges with both ends under the skin, as pairs of vertices. */
function sunkenEdges({ triangles }: Cloth, distances: Float32Array): number[] {
  const edges: number[] = [];
  for (let corner = 0; corner < triangles.length; corner++) {
    const from = triangles[corner];
    const to = triangles[corner % 3 === 2 ? corner - 2 : corner + 1];
    if (distances[from] < 0 && distances[to] < 0) edges.push(from, to);
  }
  return edges;
}

/** Whether the skin is close along a vertex's normal, on either side. */
function isBehindBulge(
  { positions, triangles }: Cloth,
  fans: Fans,
  vertex: number,
  body: SignedDistance,
): boolean {
  ray.origin.load(positions, vertex);
  ray.direction.set(0, 0, 0);
  for (let i = fans.starts[vertex]; i < fans.starts[vertex + 1]; i++) {
    ray.direction.step(ray.direction, face.face(positions, triangles, fans.triangles[i]), 1);
  }
  ray.direction.normalize();
  return ray.span(-MAX_BULGE, MAX_BULGE).any(body.bvh, -1);
}
