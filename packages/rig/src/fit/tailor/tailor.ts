import { FitCache } from '../cache.js';
import { boundsMeet } from '../geometry/spatial-order.js';
import { gather, scatter } from '../geometry/surface.js';
import {
  isDrawn,
  type FitLayer,
  type FitNote,
  type FitResult,
  type FittedChunk,
} from '../layers.js';
import {
  bodyChunks,
  fittedLayer,
  innermostFirst,
  liesOver,
  movedChunks,
  pieceOf,
  shadingKey,
  usableChunks,
  type Piece,
} from '../piece.js';
import { skinOf, type Skin } from '../skin.js';
import { Cloth, type Probes } from './cloth.js';
import { giveWay } from './give-way.js';
import { letOut } from './let-out.js';
import { lift } from './lift.js';
import { Pattern } from './pattern.js';

export interface TailorOptions {
  readonly cache?: FitCache;
}

/** Layers whose boxes are further apart than this, in metres, do not meet. */
const APART = 0.02;

/**
 * Fits any meshes, with or without garment support data. Inner layers give way first, down to a
 * floor over the skin; outer ones then move out by what remains. The body never moves.
 */
export function fitTailor(
  layers: readonly FitLayer[],
  { cache = new FitCache() }: TailorOptions = {},
): FitResult {
  const notes: FitNote[] = [];
  const solved = new Set<string>();
  const skin = skinOf(bodyChunks(layers, notes), cache);
  const garments = layers
    .filter((layer) => !layer.body)
    .map((layer) => pieceOf(layer, usableChunks(layer, isDrawn, notes), cache))
    .filter((piece) => piece.surface.triangles.length > 0)
    .sort(innermostFirst);
  const fitted = new Map<FitLayer, { piece: Piece; chunks: FittedChunk[] }>();
  if (skin) {
    const body = cache.get(['probes', skin], () => probesOf(skin));
    const cloths = garments.map(({ surface, chunks }) => {
      const cuts = chunks.map((c) => c.unshaped ?? c.positions);
      const pattern = cache.get(
        ['pattern', surface, ...cuts],
        () => new Pattern(surface, gather(surface, cuts)),
      );
      return cache.get(['cloth', pattern, skin], () => letOut(new Cloth(pattern, skin)));
    });
    const meeting = (index: number, side: (other: FitLayer) => boolean): Cloth[] =>
      cloths.filter(
        (cloth, other) =>
          side(garments[other].layer) &&
          boundsMeet(cloth.tree.bounds, cloths[index].tree.bounds, APART),
      );
    for (let index = garments.length - 1; index >= 0; index--) {
      const { layer } = garments[index];
      const outers = meeting(index, (other) => liesOver(other, layer));
      const beneath = meeting(index, (other) => liesOver(layer, other)).map(
        (inner) => inner.tree.bounds,
      );
      cloths[index] = cache.get(['give way', cloths[index], ...outers, ...beneath], () =>
        giveWay(cloths[index], outers, beneath),
      );
    }
    garments.forEach((piece, index) => {
      const inners = meeting(index, (other) => liesOver(piece.layer, other));
      cloths[index] = cache.get(['lift', cloths[index], ...inners], () => {
        solved.add(piece.layer.name);
        return lift(cloths[index], body, inners);
      });
      const { positions } = cloths[index];
      const chunks = cache.get(['tailored', positions, ...shadingKey(piece)], () =>
        movedChunks(
          piece,
          piece.surface.vertexOf.map((welded) => scatter(positions, welded)),
          positions,
        ),
      );
      fitted.set(piece.layer, { piece, chunks });
    });
  } else {
    notes.push(
      ...garments.map(({ layer }): FitNote => ({
        code: 'no-body',
        layer: layer.name,
        message: `${layer.name} was not tailored: there is no body to fit it to.`,
      })),
    );
  }
  return {
    layers: layers.map((layer) =>
      fittedLayer(
        fitted.get(layer)?.piece ?? { layer, chunkIndexes: [] },
        fitted.get(layer)?.chunks,
        [],
      ),
    ),
    notes,
    solved: [...solved],
  };
}

function probesOf({ surface, normals }: Skin): Probes {
  return {
    points: surface.positions,
    outs: normals,
    heights: new Float32Array(normals.length / 3),
    inert: new Uint8Array(normals.length / 3),
  };
}
