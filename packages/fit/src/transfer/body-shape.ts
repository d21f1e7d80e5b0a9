import { FitCache } from '../outfit/cache.js';
import { vertexRotations, rotateVectors } from '../geometry/normals.js';
import { concatenated, geometryFault, weld, type Surface } from '../geometry/surface.js';
import type { Bvh } from '../geometry/bvh.js';
import { squaredDistance, Vector } from '../geometry/vector.js';
import type { FitChunk, Triangles } from '../layers.js';
import { geometryKey } from '../outfit/layer-mesh.js';
import { StrainLimiter } from '../geometry/strain.js';
import { bindToSurface, bvhOf, interpolate } from './surface-binding.js';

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

export interface BodyShapeOptions {
  /** Loose cloth follows only once its ease is used up, as real cloth does. Tailor it afterwards. */
  readonly takesUpEase?: boolean;
}

const MORPH_NAME = 'BodyShape';
/** Up to this far from the skin, in metres, a vertex is a decal's and follows exactly. */
const ON_SKIN = 0.0015;
/** From this far out, strain limiting may move a vertex freely. */
const LOOSE = 0.006;
/** Cloth's height over the skin beyond this, in metres, is its ease. */
const SNUG = 0.005;
const SMOOTHING_PASSES = 4;
const MAX_STRETCH = 1.7;
const RELAX_SWEEPS = 40;
/** A move shorter than this is left out of the key. */
const STILL = 1e-6;

/** The body at rest, and how each of its vertices moves. */
interface Field {
  readonly bvh: Bvh;
  readonly moves: Float32Array;
}

const move = new Vector();

/** Give it every chunk of the body, masked or not. Its index is built on first use. */
export function createBodyShape(
  body: readonly ShapedChunk[],
  { takesUpEase = false }: BodyShapeOptions = {},
): BodyShape {
  const cache = new FitCache();
  return {
    follow: (chunks) =>
      cache.get([...geometryKey(chunks), ...chunks.map((chunk) => chunk.normals)], () => {
        const field = cache.get(['field'], () => fieldOf(body));
        const usable = chunks.filter((chunk) => field && !geometryFault(chunk));
        const morphs = field ? followField(field, usable, takesUpEase) : [];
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
  const bvh = bvhOf(usable);
  if (bvh.triangles.length === 0) return undefined;
  const moves = concatenated(usable.map((chunk) => chunk.shaped));
  for (let i = 0; i < moves.length; i++) moves[i] -= bvh.positions[i];
  return { bvh, moves };
}

function followField(
  { bvh, moves: field }: Field,
  chunks: readonly FitChunk[],
  takesUpEase: boolean,
): (ShapeKey | undefined)[] {
  const surface = weld(chunks);
  const rest = surface.positions;
  const binding = bindToSurface(rest, bvh);
  const { distances } = binding;
  const targets = interpolate(binding, field);
  if (takesUpEase) takeUpEase(targets, distances);
  const freedom = distances.map((distance) =>
    Math.min(1, Math.max(0, distance - ON_SKIN) / (LOOSE - ON_SKIN)),
  );
  const moved = blended(surface, targets, distances);
  for (let i = 0; i < moved.length; i++) moved[i] += rest[i];
  const limiter = new StrainLimiter({
    rest,
    positions: moved,
    triangles: surface.triangles,
    freedom,
  });
  for (let vertex = 0; vertex < distances.length; vertex++) {
    if (move.load(targets, vertex).dot(move) > 0) limiter.watch(vertex);
  }
  limiter.relax(MAX_STRETCH, RELAX_SWEEPS);
  const rotations = vertexRotations(surface, moved);
  return chunks.map((chunk, index) => morphOf(chunk, surface.vertexOf[index], moved, rotations));
}

/**
 * Leaves cloth where it hangs until the skin has moved by more than its ease. Loose cloth that
 * followed in full would balloon, and sag away from armpits and the crotch.
 */
function takeUpEase(moves: Float32Array, heights: Float32Array): void {
  for (let vertex = 0; vertex < heights.length; vertex++) {
    const ease = heights[vertex] - SNUG;
    const length = move.load(moves, vertex).length();
    if (ease > 0) move.scale(ease < length ? 1 - ease / length : 0).store(moves, vertex);
  }
}

/**
 * Blends each vertex's move with its neighbours' over about its distance from the skin. Tight cloth
 * keeps every detail, and cloth that spans two limbs is not torn between them.
 */
function blended(
  { positions, triangles }: Surface,
  targets: Float32Array,
  distances: Float32Array,
): Float32Array {
  const pulls = new Float32Array(triangles.length);
  const totals = new Float32Array(distances.length);
  for (let corner = 0; corner < triangles.length; corner++) {
    const a = triangles[corner];
    const b = triangles[corner % 3 === 2 ? corner - 2 : corner + 1];
    pulls[corner] = 1 / (4 * squaredDistance(positions, a, b) + 1e-8);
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
    for (let vertex = 0; vertex < distances.length; vertex++) {
      const slack = Math.max(0, distances[vertex] - ON_SKIN) ** 2;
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
  rotations: Float32Array,
): ShapeKey | undefined {
  const turned = chunk.normals && rotateVectors(chunk.normals, welded, rotations);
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
