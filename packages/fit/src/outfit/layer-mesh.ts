import type { FitCache } from './cache.js';
import { movesBetween } from '../geometry/moves.js';
import { vertexRotations, rotateVectors } from '../geometry/normals.js';
import { geometryFault, weld, type Surface } from '../geometry/surface.js';
import type { FitChunk, FitLayer, FittedChunk, FittedLayer } from '../layers.js';
import type { FitNote } from '../notes.js';

/** The chunks of a layer that take part in a fit, welded into one surface. */
export interface LayerMesh {
  readonly layer: FitLayer;
  /** Parallel to `surface.vertexOf`. */
  readonly chunks: readonly FitChunk[];
  /** Where each of them stands in `layer.chunks`. */
  readonly chunkIndexes: readonly number[];
  readonly surface: Surface;
}

/** A move shorter than this, in metres, is rounding. */
const STILL = 1e-6;

export const geometryKey = (chunks: readonly FitChunk[]): unknown[] =>
  chunks.flatMap((chunk) => [chunk.positions, chunk.indices]);

/** The chunks that `wanted` accepts, less any whose geometry is damaged, which leave a note. */
export function usableChunks(
  layer: FitLayer,
  wanted: (chunk: FitChunk) => boolean,
  notes: FitNote[],
  cache?: FitCache,
): number[] {
  return [...layer.chunks.keys()].filter((index) => {
    const chunk = layer.chunks[index];
    if (!wanted(chunk)) return false;
    const fault = cache?.isSound(chunk) ? undefined : geometryFault(chunk);
    if (fault === undefined) return true;
    const message = `Chunk ${index} of ${layer.name} was left out of the fit: ${fault}.`;
    notes.push({ code: 'unusable-geometry', layer: layer.name, message, chunk: index });
    return false;
  });
}

export const surfaceOf = (chunks: readonly FitChunk[], cache: FitCache): Surface =>
  cache.get(['surface', ...geometryKey(chunks)], () => weld(chunks));

export function layerMeshOf(layer: FitLayer, chunkIndexes: number[], cache: FitCache): LayerMesh {
  const chunks = chunkIndexes.map((index) => layer.chunks[index]);
  return { layer, chunks, chunkIndexes, surface: surfaceOf(chunks, cache) };
}

/** Whether `outer` belongs over `inner`. Garments lie over the body whatever their scores. */
export const liesOver = (outer: FitLayer, inner: FitLayer): boolean =>
  !outer.body && (inner.body || outer.score > inner.score);

export const innermostFirst = (a: LayerMesh, b: LayerMesh): number =>
  Number(b.layer.body) - Number(a.layer.body) || a.layer.score - b.layer.score;

export const unchangedChunk = ({
  positions,
  indices,
  normals,
  tangents,
}: FitChunk): FittedChunk => ({
  positions,
  indices,
  normals,
  tangents,
});

/** The chunks of a layer at new `positions`, with normals and tangents turned to match. */
export function movedChunks(
  mesh: LayerMesh,
  positions: readonly Float32Array[],
  movedSurface: Float32Array,
): FittedChunk[] {
  const turns = vertexRotations(mesh.surface, movedSurface);
  return mesh.chunks.map(({ indices, normals, tangents }, index) => {
    const welded = mesh.surface.vertexOf[index];
    return {
      positions: positions[index],
      indices,
      normals: normals && rotateVectors(normals, welded, turns),
      tangents: tangents && rotateVectors(tangents, welded, turns),
    };
  });
}

/** The key under which `movedChunks` may be reused. */
export const shadingKey = (mesh: LayerMesh): unknown[] =>
  mesh.chunks.flatMap((chunk) => [chunk.normals, chunk.tangents]);

/** A whole layer's result, from the `fitted` chunks of its layer, if it has any. */
export function fittedLayer(
  { layer, chunkIndexes }: Pick<LayerMesh, 'layer' | 'chunkIndexes'>,
  fitted: readonly FittedChunk[] | undefined,
  coveredBy: readonly string[],
): FittedLayer {
  const chunks = layer.chunks.map(unchangedChunk);
  let movedVertices = 0;
  let maxMove = 0;
  let removedTriangles = 0;
  fitted?.forEach((chunk, index) => {
    const { positions, indices } = chunks[chunkIndexes[index]];
    chunks[chunkIndexes[index]] = chunk;
    removedTriangles += (indices.length - chunk.indices.length) / 3;
    if (chunk.positions === positions) return;
    const { count, longest } = movesBetween(positions, chunk.positions, STILL);
    movedVertices += count;
    maxMove = Math.max(maxMove, longest);
  });
  return { name: layer.name, chunks, coveredBy, movedVertices, maxMove, removedTriangles };
}
