import { SignedDistance } from '../geometry/signed-distance.js';
import type { FitChunk, FitLayer } from '../layers.js';
import type { FitNote } from '../notes.js';
import type { FitCache } from './cache.js';
import { surfaceOf, usableChunks } from './layer-mesh.js';

/** A garment this far over a point, in metres, still covers it. */
export const COVER_REACH = 0.05;
/** How far under the skin a sunken garment is looked for. */
export const SUNKEN_REACH = 0.15;

/** Every chunk of skin, masked or not. */
export function bodyChunks(
  layers: readonly FitLayer[],
  notes: FitNote[],
  cache: FitCache,
): FitChunk[] {
  return layers
    .filter((layer) => layer.body)
    .flatMap((layer) =>
      usableChunks(layer, (chunk) => chunk.renderInScene !== false, notes, cache).map(
        (index) => layer.chunks[index],
      ),
    );
}

/** Undefined when the chunks hold no triangle. */
export function bodyDistanceOf(
  chunks: readonly FitChunk[],
  cache: FitCache,
): SignedDistance | undefined {
  const surface = surfaceOf(chunks, cache);
  if (surface.triangles.length === 0) return undefined;
  return cache.get(['distance', surface], () => new SignedDistance(surface));
}
