import { geometryFault, weld } from '../geometry/surface.js';
import type { FitChunk, SkinWeights } from '../layers.js';
import { bodyDistanceOf } from '../outfit/body.js';
import { FitCache } from '../outfit/cache.js';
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

/** The weights of the joints in `keep`, and the rest of each vertex from the table. */
function skinOf(
  table: WeightTable,
  welded: Uint32Array,
  old: SkinWeights | undefined,
  { influences = 4, keep }: WeightOptions,
): SkinWeights {
  const joints = new Uint16Array(influences * welded.length);
  const weights = new Float32Array(joints.length);
  welded.forEach((row, vertex) => {
    const kept: [joint: number, weight: number][] = [];
    for (let k = 0; old && keep && k < old.influences; k++) {
      const at = old.influences * vertex + k;
      if (old.weights[at] > 0 && keep.has(old.joints[at]))
        kept.push([old.joints[at], old.weights[at]]);
    }
    kept.sort((a, b) => b[1] - a[1]).splice(influences);
    const left = kept.reduce((share, [, weight]) => share - weight, 1);
    const all = [...kept, ...table.strongest(row, influences - kept.length, left)];
    const total = all.reduce((sum, [, weight]) => sum + weight, 0);
    all
      .sort((a, b) => b[1] - a[1])
      .forEach(([joint, weight], k) => {
        joints[influences * vertex + k] = joint;
        weights[influences * vertex + k] = weight / total;
      });
  });
  return { influences, joints, weights };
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
  const { cache = new FitCache() } = options;
  const skin = bodyDistanceOf(skinned, cache);
  if (!skin) throw new RangeError('Skin weights need a body with skinned triangles.');
  const surface = weld(chunks);
  const skins = skinned.map((chunk) => chunk.skin!);
  const table = paintWeights(surface, {
    skin,
    weights: cache.get(['weights', skin, ...skins], () => WeightTable.of(skin.surface, skins)),
    landmarks: cache.get(['landmarks', skin], () => landmarkDistances(skin)),
  });
  return chunks.map((chunk, at) => skinOf(table, surface.vertexOf[at], chunk.skin, options));
}
