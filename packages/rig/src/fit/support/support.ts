import { FitCache } from '../cache.js';
import { boundsMeet, boundsOf } from '../geometry/spatial-order.js';
import { gather } from '../geometry/surface.js';
import { TriangleTree } from '../geometry/triangle-tree.js';
import {
  isDrawn,
  type FitLayer,
  type FitNote,
  type FitResult,
  type FittedChunk,
} from '../layers.js';
import {
  fittedLayer,
  innermostFirst,
  liesOver,
  pieceOf,
  shadingKey,
  usableChunks,
  type Piece,
} from '../piece.js';
import { dataNotes, flagsOf } from './authored.js';
import type { Cover } from './coverage.js';
import { squeeze, type Squeezed } from './squeeze.js';

export interface SupportOptions {
  readonly cache?: FitCache;
  /** Moves covered skin along its offsets too. By default it is left undrawn instead. */
  readonly shrinkBody?: boolean;
  /** False keeps every triangle, so that only the movement shows. */
  readonly removeHidden?: boolean;
}

/** Layers whose boxes are further apart than this, in metres, do not meet. */
const APART = 0.1;

/**
 * A model of the game's garment support: a covered vertex moves along its authored offset and no
 * further, so clipping that the offsets cannot reach stays. The game's own algorithm is not public.
 */
export function fitSupport(
  layers: readonly FitLayer[],
  { cache = new FitCache(), shrinkBody = false, removeHidden = true }: SupportOptions = {},
): FitResult {
  const notes: FitNote[] = [];
  const solved: string[] = [];
  const pieces = layers.map((layer) => pieceOf(layer, usableChunks(layer, isDrawn, notes), cache));
  const bounds = ({ surface }: Piece): Float64Array =>
    cache.get(['bounds', surface], () => boundsOf(surface.positions));
  const results = new Map<Piece, Squeezed | undefined>();
  const coveredBy = new Map<Piece, string[]>();
  for (const inner of pieces.toSorted(innermostFirst).reverse()) {
    const outers = pieces.filter(
      (outer) =>
        liesOver(outer.layer, inner.layer) &&
        outer.chunks.some((chunk) => !chunk.seeThrough) &&
        boundsMeet(bounds(outer), bounds(inner), APART),
    );
    if (outers.length === 0) continue;
    const covers = outers.map((outer) => coverOf(outer, results.get(outer)?.chunks, cache));
    const moves = shrinkBody || !inner.layer.body;
    const data = inner.chunks.flatMap(({ garment }) => [garment?.offsets, garment?.weights]);
    const key = [
      'support',
      inner.surface,
      moves,
      removeHidden,
      ...data,
      ...shadingKey(inner),
      ...covers,
    ];
    const result = cache.get(key, () => {
      const squeezed = squeeze(inner, covers, moves, removeHidden);
      if (squeezed) solved.push(inner.layer.name);
      return squeezed;
    });
    results.set(inner, result);
    const touching = outers.filter(
      (_, index) => result?.touched[index] ?? boundsMeet(bounds(outers[index]), bounds(inner), 0),
    );
    coveredBy.set(
      inner,
      touching.map((outer) => outer.layer.name),
    );
    if (moves && touching.length > 0) notes.push(...dataNotes(inner));
  }
  return {
    layers: pieces.map((piece) =>
      fittedLayer(piece, results.get(piece)?.chunks, coveredBy.get(piece) ?? []),
    ),
    notes,
    solved,
  };
}

/** A layer covers with the shape it was squeezed to, and with the triangles it lost too. */
function coverOf(piece: Piece, fitted: readonly FittedChunk[] | undefined, cache: FitCache): Cover {
  const opaque = [...piece.chunks.keys()].filter((index) => !piece.chunks[index].seeThrough);
  const part = pieceOf(
    piece.layer,
    opaque.map((index) => piece.chunkIndexes[index]),
    cache,
  );
  const positions = opaque.map((index) => (fitted ?? piece.chunks)[index].positions);
  const caps = part.chunks.map((chunk) => chunk.garment?.caps);
  return cache.get(['cover', part.surface, ...positions, ...caps], () => ({
    tree: new TriangleTree(gather(part.surface, positions), part.surface.triangles),
    caps: flagsOf(part, 'caps'),
  }));
}
