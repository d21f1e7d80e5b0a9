import { rotateVectors, vertexRotations } from '../../geometry/normals.js';
import { smallParts } from '../../geometry/pieces.js';
import { StrainLimiter } from '../../geometry/strain.js';
import { geometryFault, scatter, type Surface, weld } from '../../geometry/surface.js';
import type { Triangles } from '../../layers.js';
import type { Registration } from '../register/register-bodies.js';
import type { SpaceWarp } from '../space-warp.js';
import { keepHeights } from './keep-heights.js';
import { makeRigid } from './make-rigid.js';
import { WarpedPoints } from './warped-points.js';

/** One submesh of a garment. */
export interface RefitChunk extends Triangles {
  readonly normals?: Float32Array;
  /** Three or four numbers for each vertex. A fourth is kept. */
  readonly tangents?: Float32Array;
  /** Shape keys and garment offsets: a vector for each vertex. */
  readonly offsets?: readonly Float32Array[];
  /** A lower level of detail, or a shadow chunk: it follows the others. */
  readonly coarse?: boolean;
}

/** The same arrays on the new body. A vertex that had no reason to move is the same bit for bit. */
export interface RefittedChunk {
  readonly positions: Float32Array;
  readonly normals?: Float32Array;
  readonly tangents?: Float32Array;
  readonly offsets?: readonly Float32Array[];
}

/** Enough for the few slivers that a smooth warp can turn over. */
const UNFLIP_SWEEPS = 100;

/** Undoes what the warp did to hardware, and to triangles too thin to bend. */
function keepShapes(surface: Surface, { rest, positions, influences }: WarpedPoints): void {
  for (const part of smallParts(surface)) {
    if (part.some((vertex) => influences[vertex] > 0)) makeRigid(part, rest, positions);
  }
  const limiter = new StrainLimiter({ rest, positions, triangles: surface.triangles });
  limiter.watchAll();
  limiter.relax(Infinity, UNFLIP_SWEEPS);
}

/** `values`, but for the numbers that `changes` alters: adding a zero would turn -0 into 0. */
const changedBy = (values: Float32Array, change: (at: number) => number): Float32Array =>
  values.map((value, at) => (change(at) ? value + change(at) : value));

/** Offsets that end where the warp takes their old ends, so that garment support meets the new body. */
function carryOffsets(
  warp: SpaceWarp,
  { positions, offsets }: RefitChunk,
): Float32Array[] | undefined {
  if (!offsets?.length) return offsets && [];
  const starts = new WarpedPoints(warp, positions);
  return offsets.map((vectors) => {
    const ends = new WarpedPoints(
      warp,
      positions.map((value, at) => value + vectors[at]),
    );
    const moveOf = (points: WarpedPoints, at: number): number =>
      points.positions[at] - points.rest[at];
    return changedBy(vectors, (at) => moveOf(ends, at) - moveOf(starts, at));
  });
}

/** The new arrays of `chunks`, which were welded to `surface`. */
function unweld(
  warp: SpaceWarp,
  chunks: readonly RefitChunk[],
  surface: Surface,
  cloth: WarpedPoints,
): RefittedChunk[] {
  keepShapes(surface, cloth);
  const rotations = vertexRotations(surface, cloth.positions);
  return chunks.map((chunk, index) => {
    const welded = surface.vertexOf[index];
    const positions = scatter(cloth.positions, welded);
    // Welding turned each -0 into 0.
    for (let at = 0; at < positions.length; at++) {
      if (positions[at] === chunk.positions[at]) positions[at] = chunk.positions[at];
    }
    return {
      positions,
      normals: chunk.normals && rotateVectors(chunk.normals, welded, rotations),
      tangents: chunk.tangents && rotateVectors(chunk.tangents, welded, rotations),
      offsets: carryOffsets(warp, chunk),
    };
  });
}

/**
 * Carries the chunks of one garment to the new body, keeping their vertex order.
 * Throws `RangeError` for a damaged chunk.
 */
export function refitGarment(
  registration: Registration,
  chunks: readonly RefitChunk[],
): RefittedChunk[] {
  const fault = chunks.map(geometryFault).find(Boolean);
  if (fault) throw new RangeError(`A chunk cannot be refitted: ${fault}.`);
  const { warp } = registration;
  const hasFine = chunks.some((chunk) => !chunk.coarse);
  const fineChunks = chunks.filter((chunk) => !(hasFine && chunk.coarse));
  const coarseChunks = chunks.filter((chunk) => hasFine && chunk.coarse);

  const fineSurface = weld(fineChunks);
  const fine = new WarpedPoints(warp, fineSurface.positions);
  const coarseSurface = weld(coarseChunks);
  const coarse = new WarpedPoints(warp, coarseSurface.positions);
  for (const correction of keepHeights(registration, fine, fineSurface.triangles)) {
    coarse.correct(correction);
  }
  const order = [...fineChunks, ...coarseChunks];
  const refitted = [
    ...unweld(warp, fineChunks, fineSurface, fine),
    ...unweld(warp, coarseChunks, coarseSurface, coarse),
  ];
  return chunks.map((chunk) => refitted[order.indexOf(chunk)]);
}
