import type { Material } from './material/material.js';
import type { Mesh } from './mesh/mesh.js';
import type { Texture } from './texture/texture.js';

/** What a material's `resource` value leads to. */
export type MaterialResource = { readonly kind: 'texture'; readonly texture: Texture };

/** One part's decoded files. */
export interface PartAssets {
  /** Equal for two loads exactly when mesh and materials are; consumers cache by it. */
  readonly key: string;
  /** Equal for two loads exactly when the mesh is. */
  readonly meshKey: string;
  readonly mesh: Mesh;
  /** One per chunk; `null` where the appearance names none, which hides the chunk. */
  readonly materials: readonly (Material | null)[];
}

/**
 * Everything decoded for one plan: the resolver makes it, rig and renderer read it.
 * Plain data that survives `postMessage`.
 */
export interface Assets {
  /** By part id. */
  readonly parts: ReadonlyMap<string, PartAssets>;
  /** Why each part that is not in `parts` failed to load, by part id. */
  readonly lost: ReadonlyMap<string, string>;
  /** By the depot path that a material gives. A missing file has no entry. */
  readonly resources: ReadonlyMap<string, MaterialResource>;
}
