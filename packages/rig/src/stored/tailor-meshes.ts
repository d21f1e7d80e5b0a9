import {
  createBodyShape,
  fitTailor,
  type BodyShape,
  type FitChunk,
  type FitLayer,
  type FitResult,
  type FittedChunk,
} from '@v/fit';
import {
  bakeSupport,
  bodyChunks,
  FitCache,
  fittedLayer,
  geometryFault,
  skinOf,
  type Skin,
} from '@v/fit/internal';
import type { GarmentData, Mesh, MeshChunk } from '@v/formats';
import { applyMorphs } from '../figure/morphs.js';
import { hasBodyShape, withDefaultShape, withoutDefaultShape } from './default-shape.js';

/** A component as its file holds it. */
export interface MeshLayer extends Omit<FitLayer, 'chunks'> {
  readonly mesh: Mesh;
}

export interface TailoredMeshes extends FitResult {
  /** With `bakeSupport`: by layer and chunk, garment support data for the fitted garments. */
  readonly support: readonly (readonly GarmentData[] | undefined)[];
  /** By layer, whether it followed the body's shape keys. Store it as the chunks' `hasBodyShape`. */
  readonly followed: readonly boolean[];
}

const isFinest = (chunk: MeshChunk): boolean => (chunk.lodMask & 1) !== 0;

/**
 * Tailors whole meshes as they look at the default weights of their shape keys. A garment with no
 * active key follows the body's first, unless it has their shape already. The result is to be stored
 * in place of the old vertices: it leaves every shape key valid, and covers every level of detail.
 */
export function tailorMeshes(
  meshes: readonly MeshLayer[],
  options: { readonly bakeSupport?: boolean } = {},
): TailoredMeshes {
  const cache = new FitCache();
  const shaped = meshes.map(({ mesh }) => mesh.chunks.map(withDefaultShape));
  const isShaped = (index: number): boolean =>
    shaped[index].some((chunk, at) => chunk !== meshes[index].mesh.chunks[at]);
  const bodies = [...meshes.keys()].filter((index) => meshes[index].body);
  const bodyShape = bodies.some(isShaped)
    ? changeOf(
        bodies.flatMap((index) => meshes[index].mesh.chunks),
        bodies.flatMap((index) => shaped[index]),
      )
    : undefined;
  const followed = meshes.map(
    ({ body, mesh }, index) =>
      bodyShape !== undefined && !body && !isShaped(index) && !hasBodyShape(mesh.chunks),
  );
  const layers = meshes.map(({ name, score, body }, index): FitLayer => {
    const chunks =
      bodyShape && followed[index] ? following(shaped[index], bodyShape) : shaped[index];
    return {
      name,
      score,
      body,
      chunks: chunks.map((chunk, at) => ({
        ...chunk,
        renderInScene: chunk.renderInScene && isFinest(chunk),
        unshaped: shaped[index][at].positions,
      })),
    };
  });
  const result = fitTailor(layers, { cache });
  const fitted = result.layers.map(({ chunks }, index) =>
    meshes[index].body ? chunks : withCoarserLevels(shaped[index], chunks),
  );
  const skin = options.bakeSupport ? skinOf(bodyChunks(layers, []), cache) : undefined;
  return {
    ...result,
    followed,
    layers: meshes.map(({ mesh, ...layer }, index) => {
      const piece = {
        layer: { ...layer, chunks: mesh.chunks },
        chunkIndexes: [...mesh.chunks.keys()],
      };
      const stored = layer.body
        ? undefined
        : fitted[index].map((chunk, at) => withoutDefaultShape(chunk, mesh.chunks[at]));
      return fittedLayer(piece, stored, result.layers[index].coveredBy);
    }),
    support: meshes.map(({ body }, index) =>
      skin && !body ? supportOf(shaped[index], fitted[index], skin) : undefined,
    ),
  };
}

/** How the finest chunks of `from` became those of `to`. */
function changeOf(from: readonly MeshChunk[], to: readonly FittedChunk[]): BodyShape {
  return createBodyShape(
    from.flatMap((chunk, at) => (isFinest(chunk) ? { ...chunk, shaped: to[at].positions } : [])),
  );
}

function following(chunks: readonly MeshChunk[], shape: BodyShape): MeshChunk[] {
  return shape
    .follow(chunks)
    .map((morph, at) => applyMorphs(chunks[at], morph ? [{ morph, weight: 1 }] : []));
}

/** The coarser levels of detail follow the finest, as a decal follows the skin. */
function withCoarserLevels(
  before: readonly MeshChunk[],
  after: readonly FittedChunk[],
): readonly FittedChunk[] {
  const coarser = before.filter((chunk) => !isFinest(chunk));
  if (coarser.length === 0) return after;
  const followed = following(coarser, changeOf(before, after));
  return before.map((chunk, at) => followed[coarser.indexOf(chunk)] ?? after[at]);
}

function supportOf(
  before: readonly MeshChunk[],
  after: readonly FittedChunk[],
  skin: Skin,
): GarmentData[] | undefined {
  const chunks = after.map((chunk, at): FitChunk => ({ ...chunk, garment: before[at].garment }));
  return chunks.some(geometryFault) ? undefined : bakeSupport(chunks, skin);
}
