import type { MapSource, MultilayerSurface, Surface } from '../surface/surface.js';
import { planSlices, type SlicePlan } from './layer-slices.js';
import { type FormatSupport, LARGEST_SIDE, planUpload, type UploadPlan } from './upload-plan.js';

/** Below this a map says less than a neutral colour does. */
const SMALLEST_SIDE = 32;

/** What some surfaces take of the GPU. */
export interface Allocation {
  /** By the key of the map's source. */
  readonly uploads: Map<string, UploadPlan & { readonly path: string }>;
  readonly slicePlans: Map<MultilayerSurface, SlicePlan>;
  bytes: number;
}

export const emptyAllocation = (): Allocation => ({
  uploads: new Map(),
  slicePlans: new Map(),
  bytes: 0,
});

export function maskSource({ mask }: MultilayerSurface): MapSource | undefined {
  return mask && { path: mask.path, key: mask.key, texture: mask.mask.atlas };
}

/** Adds surfaces to a copy of `granted`, leaving out each texture that would pass `budget`. */
function grant(
  granted: Allocation,
  surfaces: readonly Surface[],
  { side, budget, supports }: { side: number; budget: number; supports: FormatSupport },
): Allocation & { refused: Set<string> } {
  const result = {
    uploads: new Map(granted.uploads),
    slicePlans: new Map(granted.slicePlans),
    bytes: granted.bytes,
    refused: new Set<string>(),
  };
  const pay = (bytes: number): boolean => {
    const fits = result.bytes + bytes <= budget;
    if (fits) result.bytes += bytes;
    return fits;
  };
  const serve = (source: MapSource | undefined, longest: number): void => {
    if (!source || result.uploads.has(source.key)) return;
    const upload = planUpload(source.texture, longest, supports);
    if (pay(upload.bytes)) result.uploads.set(source.key, { ...upload, path: source.path });
    else result.refused.add(source.path);
  };
  const planned = new Set([...result.slicePlans.values()].map(({ key }) => key));
  for (const surface of surfaces) {
    for (const { source } of Object.values(surface.maps)) serve(source, side);
    if (surface.kind !== 'multilayer') continue;
    // A mask's tables address its atlas by the texel, so it cannot shrink.
    serve(maskSource(surface), Infinity);
    let plan = planSlices(surface, side);
    if (!planned.has(plan.key) && !pay(plan.bytes)) {
      plan = planSlices(surface, 1);
      result.refused.add('the layers of a multilayered material');
    }
    planned.add(plan.key);
    result.slicePlans.set(surface, plan);
  }
  return result;
}

export interface Grant {
  readonly allocation: Allocation;
  /** The longest side that was served. */
  readonly side: number;
  /** What did not fit even at the smallest size. */
  readonly refused: readonly string[];
}

/**
 * Serves surfaces on top of what is already granted, halving them all together until they fit.
 * With `shrink` off, as for a cover, they fit at full size or not at all.
 */
export function fitBudget(
  granted: Allocation,
  surfaces: readonly Surface[],
  options: { budget: number; supports: FormatSupport; shrink: boolean },
): Grant {
  for (let side = LARGEST_SIDE; ; side /= 2) {
    const { refused, ...allocation } = grant(granted, surfaces, { ...options, side });
    if (refused.size === 0 || !options.shrink || side <= SMALLEST_SIDE) {
      return { allocation, side, refused: [...refused] };
    }
  }
}
