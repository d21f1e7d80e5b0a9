import { FitCache } from '../outfit/cache.js';
import { boundsMeet } from '../geometry/spatial-order.js';
import { gather, geometryFault, scatter } from '../geometry/surface.js';
import {
  isDrawn,
  type FitChunk,
  type FitLayer,
  type FitResult,
  type FittedChunk,
} from '../layers.js';
import type { FitNote } from '../notes.js';
import {
  fittedLayer,
  innermostFirst,
  liesOver,
  movedChunks,
  layerMeshOf,
  shadingKey,
  usableChunks,
  type LayerMesh,
} from '../outfit/layer-mesh.js';
import { type SignedDistance } from '../geometry/signed-distance.js';
import { bodyChunks, bodyDistanceOf } from '../outfit/body.js';
import { Cloth, type Probes } from './cloth.js';
import { giveWay } from './give-way.js';
import { letOut } from './let-out.js';
import { lift } from './lift.js';
import { Pattern } from './pattern.js';

export interface TailorOptions {
  readonly cache?: FitCache;
  /** The room to leave between layers, in metres: 0.002 unless given. */
  readonly gap?: number;
  /** The ratio beyond which an edge resists growing or shrinking: 1.3 unless given. */
  readonly maxStretch?: number;
}

interface Garment extends LayerMesh {
  cloth: Cloth;
  coveredBy: string[];
}

/** Layers whose boxes are further apart than this, in metres, do not meet. */
const APART = 0.01;

/**
 * Fits any meshes, with or without garment support data. Inner layers give way first, down to a
 * floor over the skin; outer ones then move out by what remains. The body never moves.
 */
export function fitTailor(
  layers: readonly FitLayer[],
  { cache = new FitCache() }: TailorOptions = {},
): FitResult {
  const notes: FitNote[] = [];
  const skinChunks = bodyChunks(layers, notes);
  const skin = bodyDistanceOf(skinChunks, cache);
  const meshes = layers
    .filter((layer) => !layer.body)
    .map((layer) => layerMeshOf(layer, usableChunks(layer, isDrawn, notes), cache))
    .filter((mesh) => mesh.surface.triangles.length > 0)
    .sort(innermostFirst);
  if (!skin) notes.push(...meshes.map(noBodyNote));
  const garments = skin
    ? meshes.map((mesh): Garment => ({
        ...mesh,
        cloth: clothOf(mesh, skin, cache),
        coveredBy: [],
      }))
    : [];
  const solved = skin ? solve(garments, bodyProbes(skin, skinChunks, cache), cache) : [];
  return {
    layers: layers.map((layer) => {
      const garment = garments.find((own) => own.layer === layer);
      return garment
        ? fittedLayer(garment, chunksOf(garment, cache), garment.coveredBy)
        : fittedLayer({ layer, chunkIndexes: [] }, undefined, []);
    }),
    notes,
    solved,
  };
}

/** Takes each cloth to its last stage, and returns the names of those that the cache lacked. */
function solve(garments: readonly Garment[], body: Probes, cache: FitCache): string[] {
  const meet = (a: Garment, b: Garment): boolean =>
    boundsMeet(a.cloth.bvh.bounds, b.cloth.bvh.bounds, APART);
  const innersOf = (own: Garment): Cloth[] =>
    garments
      .filter((inner) => liesOver(own.layer, inner.layer) && meet(own, inner))
      .map((inner) => inner.cloth);
  for (const own of garments.toReversed()) {
    const over = garments.filter((outer) => liesOver(outer.layer, own.layer) && meet(own, outer));
    const outers = over.map((outer) => outer.cloth);
    const inners = innersOf(own);
    own.coveredBy = over.map((outer) => outer.layer.name);
    own.cloth = cache.get(['give way', ...outers, own.cloth, ...inners, outers.length], () =>
      giveWay(own.cloth, outers, inners),
    );
  }
  const solved: string[] = [];
  for (const own of garments) {
    const inners = innersOf(own);
    own.cloth = cache.get(['lift', body, own.cloth, ...inners], () => {
      solved.push(own.layer.name);
      return lift(own.cloth, body, inners);
    });
  }
  return solved;
}

function clothOf({ surface, chunks }: LayerMesh, skin: SignedDistance, cache: FitCache): Cloth {
  const cuts = chunks.map(cutOf);
  const pattern = cache.get(
    ['pattern', surface, ...cuts],
    () => new Pattern(surface, gather(surface, cuts)),
  );
  return cache.get(['cloth', pattern, skin], () => letOut(new Cloth(pattern, skin)));
}

function cutOf({ positions, unshaped, indices }: FitChunk): Float32Array {
  const usable =
    unshaped?.length === positions.length && !geometryFault({ positions: unshaped, indices });
  return usable ? unshaped : positions;
}

function bodyProbes(skin: SignedDistance, chunks: readonly FitChunk[], cache: FitCache): Probes {
  return cache.get(['body', skin, ...chunks.map(isDrawn)], () => {
    const { surface, normals } = skin;
    const inert = new Uint8Array(normals.length / 3).fill(1);
    surface.vertexOf.forEach((welded, index) => {
      if (isDrawn(chunks[index])) for (let i = 0; i < welded.length; i++) inert[welded[i]] = 0;
    });
    return {
      vertexCount: inert.length,
      points: surface.positions,

      outs: normals,
      heights: new Float32Array(inert.length),
      inert,
    };
  });
}

function chunksOf(garment: Garment, cache: FitCache): FittedChunk[] {
  const { positions } = garment.cloth;
  return cache.get(['tailored', positions, ...shadingKey(garment)], () =>
    movedChunks(
      garment,
      garment.surface.vertexOf.map((welded) => scatter(positions, welded)),
      positions,
    ),
  );
}

function noBodyNote({ layer: { name } }: LayerMesh): FitNote {
  return {
    code: 'no-body',
    layer: name,
    message: `${name} was not tailored: there is no body to fit it to.`,
  };
}
