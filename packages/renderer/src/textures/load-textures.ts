import type { Texture } from 'three';
import type { Claim } from '../gpu/pool.js';
import type { MapSource, MultilayerSurface, SurfaceMap } from '../surface/surface.js';
import type { Allocation } from './budget.js';
import { createGpuTexture, createTexel } from './gpu-texture.js';
import type { SlicePlan } from './layer-slices.js';
import { LayerTiles } from './layer-tiles.js';
import { type FormatSupport, planUpload, type UploadPlan } from './upload-plan.js';
import type { Work } from '../work.js';

export interface LoadedTextures {
  /** The map's texture, or its one texel where it has none that can be used. */
  readonly of: (map: SurfaceMap) => Texture;
  readonly has: (source: MapSource) => boolean;
  readonly tilesOf: (surface: MultilayerSurface) => { plan: SlicePlan; tiles: LayerTiles };
  readonly tiles: readonly LayerTiles[];
  /** Why a texture did not decode, by its depot path. */
  readonly failures: ReadonlyMap<string, string>;
  /** Of GPU memory. */
  readonly bytes: number;
}

/** Makes the textures of an allocation, or finds them in the pool. It yields while it decodes. */
export function* loadTextures(
  { uploads, slicePlans, bytes }: Allocation,
  claim: Claim,
  supports: FormatSupport,
): Work<LoadedTextures> {
  const failures = new Map<string, string>();
  function* load(name: string, path: string, upload: UploadPlan): Work<Texture | undefined> {
    try {
      const key = `${name} ${upload.width} ${upload.height} ${upload.decode}`;
      return yield* claim.takeSlowly(key, () => createGpuTexture(upload));
    } catch (error) {
      failures.set(path, error instanceof Error ? error.message : String(error));
      return undefined;
    }
  }
  const texelOf = ({ texel }: SurfaceMap): Texture =>
    claim.take(`texel ${texel.join()}`, () => createTexel(texel));

  const loaded = new Map<string, Texture | undefined>();
  for (const [key, upload] of uploads)
    loaded.set(key, yield* load(`texture ${key}`, upload.path, upload));

  const tiles = new Map<string, LayerTiles>();
  for (const plan of slicePlans.values()) {
    const sources: Texture[] = [];
    for (const map of plan.slices.flatMap(({ main, extra }) => [main, extra])) {
      const { source } = map;
      // These are apart from the textures above, because the tiles free them once they are copied.
      const texture =
        source &&
        (yield* load(
          `layer ${source.key}`,
          source.path,
          planUpload(source.texture, plan.side, supports),
        ));
      sources.push(texture ?? texelOf(map));
    }
    const key = `tiles ${plan.key} ${sources.map(({ id }) => id).join()}`;
    tiles.set(
      plan.key,
      claim.take(key, () => new LayerTiles(plan, sources)),
    );
  }

  return {
    of: (map) => (map.source && loaded.get(map.source.key)) ?? texelOf(map),
    has: ({ key }) => loaded.get(key) !== undefined,
    tilesOf(surface) {
      const plan = slicePlans.get(surface)!;
      return { plan, tiles: tiles.get(plan.key)! };
    },
    tiles: [...tiles.values()],
    failures,
    bytes,
  };
}
