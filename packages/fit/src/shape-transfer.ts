import { FitCache } from './cache.js';
import { ClosestPoint } from './geometry/closest-point.js';
import { turnsOf, turnVectors } from './geometry/normals.js';
import { alongCurve } from './geometry/spatial-order.js';
import {
  concatenated,
  concatenatedTriangles,
  geometryFault,
  weld,
  type Surface,
} from './geometry/surface.js';
import { Bvh } from './geometry/bvh.js';
import { Vector } from './geometry/vector.js';
import type { FitChunk, Triangles } from './layers.js';
import { geometryKey } from './piece.js';
import { StrainGuard } from './strain.js';

/** A sparse shape key. */
export interface ShapeKey {
  readonly name: string;
  /** The vertices that move; the deltas are parallel to it. */
  readonly vertices: Uint32Array;
  readonly positions: Float32Array;
  readonly normals?: Float32Array;
}

/** A chunk of the body: `positions` as clothes were made for it, and as it is now. */
export interface ShapedChunk extends Triangles {
  readonly shaped: Float32Array;
}

/** A body's change of shape, ready for clothes and decals to follow. */
export interface BodyShape {
  /**
   * One shape key, for weight 1, per chunk of a garment; undefined where nothing moves. Pass masked
   * chunks too: the result is kept, and reused for as long as the same arrays come in.
   */
  follow(chunks: readonly FitChunk[]): readonly (ShapeKey | undefined)[];
}

const MORPH_NAME = 'BodyShape';
/** Up to this far from the skin, in metres, a vertex is a decal's and follows exactly. */
const ON_SKIN = 0.0015;
/** From this far out a vertex gives way fully to keep its cloth whole. */
const LOOSE = 0.006;
const SMOOTHING_PASSES = 4;
const MAX_STRETCH = 1.7;
const RELAX_SWEEPS = 40;
/** A move shorter than this is left out of the key. */
const STILL = 1e-6;

/** The body at rest, and how each of its vertices moves. */
interface Field {
  readonly tree: Bvh;
  readonly moves: Float32Array;
}

const closest = new ClosestPoint();
const move = new Vector();

/** Give it every chunk of the body, masked or not. Its index is built on first use. */
export function createBodyShape(body: readonly ShapedChunk[]): BodyShape {
  const cache = new FitCache();
  return {
    follow: (chunks) =>
      cache.get([...geometryKey(chunks), ...chunks.map((chunk) => chunk.normals)], () => {
        const field = cache.get(['field'], () => fieldOf(body));
        const usable = chunks.filter((chunk) => field && !geometryFault(chunk));
        const morphs = field ? followField(field, usable) : [];
        return chunks.map((chunk) => morphs[usable.indexOf(chunk)]);
      }),
  };
}

function fieldOf(body: readonly ShapedChunk[]): Field | undefined {
  const usable = body.filter(
    ({ positions, shaped, indices }) =>
      shaped.length === positions.length &&
      !geometryFault({ positions, indices }) &&
      !geometryFault({ positions: shaped, indices: indices.subarray(0, 0) }),
  );
  const triangles = concatenatedTriangles(usable);
  if (triangles.length === 0) return undefined;
  const rest = concatenated(usable.map((chunk) => chunk.positions));
  const moves = concatenated(usable.map((chunk) => chunk.shaped));
  for (let i = 0; i < moves.length; i++) moves[i] -= rest[i];
  return { tree: new Bvh(rest, triangles), moves };
}

function followField(
  { tree, moves: field }: Field,
  chunks: readonly FitChunk[],
): (ShapeKey | undefined)[] {
  const surface = weld(chunks);
  const rest = surface.positions;
  const targets = new Float32Array(rest.length);
  const heights = new Float32Array(rest.length / 3);
  const freedom = new Float32Array(heights.length);
  const order = alongCurve(rest);
  for (let i = 0, guess = -1; i < order.length; i++, guess = closest.triangle) {
    const vertex = order[i];
    closest.point.load(rest, vertex);
    closest.find(tree, guess);
    move
      .blend(field, tree.triangles, closest.triangle, closest.u, closest.v)
      .store(targets, vertex);
    heights[vertex] = Math.sqrt(closest.squaredDistance);
    freedom[vertex] = Math.min(1, Math.max(0, heights[vertex] - ON_SKIN) / (LOOSE - ON_SKIN));
  }
  const moved = smooth(surface, targets, heights);
  for (let i = 0; i < moved.length; i++) moved[i] += rest[i];
  const guard = new StrainGuard({ rest, positions: moved, triangles: surface.triangles, freedom });
  for (let vertex = 0; vertex < heights.length; vertex++) {
    if (move.load(targets, vertex).dot(move) > 0) guard.watch(vertex);
  }
  guard.relax(MAX_STRETCH, RELAX_SWEEPS);
  const turns = turnsOf(surface, moved);
  return chunks.map((chunk, index) => morphOf(chunk, surface.vertexOf[index], moved, turns));
}

/**
 * Blends each vertex's move with its neighbours' over about its height above the skin. Tight cloth
 * keeps every detail, and cloth that spans two limbs is not torn between them.
 */
function smooth(
  { positions, triangles }: Surface,
  targets: Float32Array,
  heights: Float32Array,
): Float32Array {
  const pulls = new Float32Array(triangles.length);
  const totals = new Float32Array(heights.length);
  for (let corner = 0; corner < triangles.length; corner++) {
    const a = triangles[corner];
    const b = triangles[corner % 3 === 2 ? corner - 2 : corner + 1];
    pulls[corner] = 1 / (4 * move.between(positions, a, b).dot(move) + 1e-8);
    totals[a] += pulls[corner];
    totals[b] += pulls[corner];
  }
  const moves = targets.slice();
  const sums = new Float32Array(moves.length);
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) {
    sums.fill(0);
    for (let corner = 0; corner < triangles.length; corner++) {
      const a = triangles[corner];
      const b = triangles[corner % 3 === 2 ? corner - 2 : corner + 1];
      move.load(moves, b).addTo(sums, a, pulls[corner]);
      move.load(moves, a).addTo(sums, b, pulls[corner]);
    }
    for (let vertex = 0; vertex < heights.length; vertex++) {
      const slack = Math.max(0, heights[vertex] - ON_SKIN) ** 2;
      move.load(targets, vertex).addFrom(sums, vertex, slack);
      move.scale(1 / (1 + slack * totals[vertex])).store(moves, vertex);
    }
  }
  return moves;
}

function morphOf(
  chunk: FitChunk,
  welded: Uint32Array,
  moved: Float32Array,
  turns: Float32Array,
): ShapeKey | undefined {
  const turned = chunk.normals && turnVectors(chunk.normals, welded, turns);
  const vertices = new Uint32Array(welded.length);
  const positions = new Float32Array(3 * welded.length);
  const normals = new Float32Array(3 * welded.length);
  let count = 0;
  for (let vertex = 0; vertex < welded.length; vertex++) {
    move.load(moved, welded[vertex]).addFrom(chunk.positions, vertex, -1);
    if (move.dot(move) < STILL * STILL) continue;
    move.store(positions, count);
    if (turned && chunk.normals)
      move.load(turned, vertex).addFrom(chunk.normals, vertex, -1).store(normals, count);
    vertices[count++] = vertex;
  }
  if (count === 0) return undefined;
  return {
    name: MORPH_NAME,
    vertices: vertices.slice(0, count),
    positions: positions.slice(0, 3 * count),
    ...(turned && { normals: normals.slice(0, 3 * count) }),
  };
}
