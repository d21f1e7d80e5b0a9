// After "Robust Skin Weights Transfer via Weight Inpainting" (Abdrashitov and others, 2023).
import { trianglesWithin } from '../geometry/adjacency.js';
import { Bvh } from '../geometry/bvh.js';
import { membraneOf } from '../geometry/inpaint.js';
import { vertexAreas, vertexNormals } from '../geometry/normals.js';
import { piecesOf, smallParts } from '../geometry/pieces.js';
import type { SignedDistance } from '../geometry/signed-distance.js';
import type { Surface } from '../geometry/surface.js';
import { Vector } from '../geometry/vector.js';
import { bindToSurface, interpolate, type SurfaceBinding } from '../transfer/surface-binding.js';
import { fillWeights } from './fill-weights.js';
import { dropSteepMatches, skinAnchors } from './soft-matches.js';
import { dropBridgingMatches, dropStretchedMatches } from './stretched-matches.js';
import { WeightTable } from './weight-table.js';

/** Cloth copies skin that is this close, in metres, and faces its way within this cosine. */
const MATCH = { distance: 0.05, cosine: 0.6 };
/** A piece with less than this share of the largest one's area is trim, such as a pocket or a seam. */
const TRIM_SHARE = 0.1;
/** Trim this close to the main cloth, in metres, moves with it. */
const TRIM_REACH = 0.02;

export interface SkinnedBody {
  readonly skin: SignedDistance;
  readonly weights: WeightTable;
  /** From `landmarkDistances`. */
  readonly landmarks: readonly Float32Array[];
}

const point = new Vector();

/** Flags the cloth that lies along skin close under it. A lining faces the other way, and counts. */
function matchedTo(
  { normals }: SignedDistance,
  { positions, triangles }: Surface,
  binding: SurfaceBinding,
): Uint8Array {
  const own = vertexNormals(positions, triangles);
  return Uint8Array.from(binding.distances, (distance, vertex) => {
    point.set(0, 0, 0);
    for (let at = 3 * vertex; at < 3 * vertex + 3; at++)
      point.addFrom(normals, binding.corners[at], binding.weights[at]);
    const cosine = Math.abs(point.normalize().dotAt(own, vertex));
    return Number(distance < MATCH.distance && cosine > MATCH.cosine);
  });
}

/** Flags the vertices of the garment's large pieces. */
function mainCloth(surface: Surface): Uint8Array {
  const areas = vertexAreas(surface.positions, surface.triangles);
  const pieces = piecesOf(surface);
  const sizes = pieces.map((piece) => piece.reduce((sum, vertex) => sum + areas[vertex], 0));
  const largest = sizes.reduce((most, size) => Math.max(most, size), 0);
  const isMain = new Uint8Array(areas.length);
  pieces.forEach((piece, at) =>
    piece.forEach((vertex) => (isMain[vertex] = Number(sizes[at] >= TRIM_SHARE * largest))),
  );
  return isMain;
}

/** Gives a rigid part its mean weights throughout. */
function unify(table: WeightTable, part: Int32Array): void {
  const mean = new WeightTable(1, table.joints);
  for (const vertex of part) mean.add(0, table, vertex, 1 / part.length);
  for (const vertex of part) table.row(vertex).set(mean.values);
}

/** The weights of each vertex of a garment, from those of the body. */
export function paintWeights(
  surface: Surface,
  { skin, weights: source, landmarks }: SkinnedBody,
): WeightTable {
  const { positions, triangles } = surface;
  const membrane = membraneOf(surface);
  const toSkin = bindToSurface(positions, skin.bvh);
  // A piece with no match keeps these.
  const table = source.sample(toSkin);
  const matched = matchedTo(skin, surface, toSkin);
  const anchors = skinAnchors(membrane, table, toSkin.distances, matched);
  dropStretchedMatches(membrane, positions, toSkin, landmarks, matched);
  dropBridgingMatches(membrane, positions, interpolate(toSkin, skin.surface.positions, 3), matched);
  dropSteepMatches(membrane, table, matched);
  fillWeights(table, membrane, positions, matched, anchors);

  const isMain = mainCloth(surface);
  const toCloth = bindToSurface(
    positions,
    new Bvh(positions, trianglesWithin(triangles, isMain)),
    TRIM_REACH,
  );
  const known = isMain.map((flag, vertex) => {
    if (flag || toCloth.distances[vertex] === Infinity) return flag | matched[vertex];
    table.copyBound(vertex, table, toCloth);
    return 1;
  });
  fillWeights(table, membrane, positions, known);
  for (const part of smallParts(surface)) unify(table, part);
  return table;
}
