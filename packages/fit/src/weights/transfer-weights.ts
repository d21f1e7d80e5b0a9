import { geometryFault, weld } from '../geometry/surface.js';
import type { FitChunk, SkinWeights } from '../layers.js';
import { bodyDistanceOf } from '../outfit/body.js';
import { FitCache } from '../outfit/cache.js';
import { packWeights } from './pack-weights.js';
import { paintWeights } from './paint-weights.js';
import { landmarkDistances } from './stretched-matches.js';
import { WeightTable } from './weight-table.js';

export interface WeightOptions {
  /** The most joints for one vertex: 4 unless given. */
  readonly influences?: number;
  /** Joints, such as a dangle's, that keep the weights which the garment gives them. */
  readonly keep?: ReadonlySet<number>;
  /** Lets further garments reuse the body's index. */
  readonly cache?: FitCache;
}

/**
 * Skins the chunks of one level of detail from a body. All chunks number their joints alike.
 * Throws `RangeError` for a damaged chunk, or a body with no skinned triangles.
 */
export function transferWeights(
  chunks: readonly FitChunk[],
  body: readonly FitChunk[],
  options: WeightOptions = {},
): SkinWeights[] {
  const fault = [...chunks, ...body].map(geometryFault).find(Boolean);
  if (fault) throw new RangeError(`Skin weights cannot be transferred: ${fault}.`);
  const skinned = body.filter(({ skin }) => skin);
  const { influences = 4, keep, cache = new FitCache() } = options;
  const skin = bodyDistanceOf(skinned, cache);
  if (!skin) throw new RangeError('Skin weights need a body with skinned triangles.');
  const surface = weld(chunks);
  const skins = skinned.map((chunk) => chunk.skin!);
  const table = paintWeights(surface, {
    skin,
    weights: cache.get(['weights', skin, ...skins], () => WeightTable.of(skin.surface, skins)),
    landmarks: cache.get(['landmarks', skin], () => landmarkDistances(skin)),
  });
  return chunks.map((chunk, at) =>
    packWeights(table, surface.vertexOf[at], influences, { old: chunk.skin, keep }),
  );
}
