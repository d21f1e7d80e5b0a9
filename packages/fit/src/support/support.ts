import { FitCache } from '../cache.js';
import { boundsMeet, boundsOf } from '../geometry/spatial-order.js';
import { gather } from '../geometry/surface.js';
import { Bvh } from '../geometry/bvh.js';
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
  unchangedChunk,
  usableChunks,
  type Piece,
} from '../piece.js';
import { authoredOf, dataNotes, flagsOf, type Authored } from './authored.js';
import { combined, findCoverage, type Cover } from './coverage.js';
import { floorOf } from './floor.js';
import { removeHidden } from './removal.js';
import { squeeze } from './squeeze.js';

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
export function fitSupport(layers: readonly FitLayer[], options: SupportOptions = {}): FitResult {
  const { cache = new FitCache(), shrinkBody = false, removeHidden: removes = true } = options;
  const notes: FitNote[] = [];
  const solved: string[] = [];
  const pieces = layers.map((layer) => pieceOf(layer, usableChunks(layer, isDrawn, notes), cache));
  const meet = (a: Piece, b: Piece, margin: number): boolean =>
    boundsMeet(boundsOfPiece(a, cache), boundsOfPiece(b, cache), margin);
  const fitted = new Map<Piece, readonly FittedChunk[]>();
  const coveredBy = new Map<Piece, string[]>();
  for (const inner of pieces.toSorted(innermostFirst).reverse()) {
    const nearby = pieces.filter(
      (outer) =>
        liesOver(outer.layer, inner.layer) &&
        outer.chunks.some((chunk) => !chunk.seeThrough) &&
        meet(outer, inner, APART),
    );
    if (nearby.length === 0) continue;
    const moves = shrinkBody || !inner.layer.body;
    const kind = inner.layer.body ? 'skin' : 'cloth';
    const authored = authoredFor(inner, cache);
    const over = nearby.flatMap((outer) => {
      if (!authored) return [];
      const cover = coverOf(outer, fitted.get(outer), cache);
      const coverage = cache.get(['coverage', authored, cover, kind], () =>
        findCoverage(inner.surface.positions, authored, cover, kind),
      );
      return coverage ? { outer, tree: cover.tree, coverage } : [];
    });
    // Without offsets there are no lines to look along, and the boxes have to tell.
    const outers = authored
      ? over.map(({ outer }) => outer)
      : nearby.filter((outer) => meet(outer, inner, 0));
    coveredBy.set(
      inner,
      outers.map(({ layer }) => layer.name),
    );
    if (moves && outers.length > 0) notes.push(...dataNotes(inner));
    if (!authored || over.length === 0) continue;
    const skins = pieces
      .filter((skin) => skin.layer.body && !inner.layer.body && meet(skin, inner, 0))
      .map((skin) => {
        const offsets = authoredFor(skin, cache);
        return cache.get(['floor', skin.surface, offsets], () => floorOf(skin.surface, offsets));
      });
    const coverages = over.map(({ coverage }) => coverage);
    const chunks = cache.get(
      ['support', moves, removes, ...coverages, ...skins, ...shadingKey(inner)],
      () => {
        solved.push(inner.layer.name);
        const coverage = combined(coverages);
        const moved = moves
          ? squeeze(inner, authored, coverage, skins)
          : inner.chunks.map(unchangedChunk);
        if (!removes) return moved;
        // Skin may be dropped too, so it is sure to block a view only where it has shrunk to.
        const beneath = skins.map(({ shrunk, rest }) => shrunk ?? rest);
        const blockers = [...over.map(({ tree }) => tree), ...beneath];
        return removeHidden(inner, moved, authored, coverage, blockers);
      },
    );
    fitted.set(inner, chunks);
  }
  return {
    layers: pieces.map((piece) =>
      fittedLayer(piece, fitted.get(piece), coveredBy.get(piece) ?? []),
    ),
    notes,
    solved,
  };
}

function authoredFor(piece: Piece, cache: FitCache): Authored | undefined {
  const data = piece.chunks.flatMap(({ garment }) => [garment?.offsets, garment?.weights]);
  return cache.get(['authored', piece.surface, ...data], () => authoredOf(piece));
}

const boundsOfPiece = ({ surface }: Piece, cache: FitCache): Float64Array =>
  cache.get(['bounds', surface], () => boundsOf(surface.positions));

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
    tree: new Bvh(gather(part.surface, positions), part.surface.triangles),
    caps: flagsOf(part, 'caps'),
  }));
}
