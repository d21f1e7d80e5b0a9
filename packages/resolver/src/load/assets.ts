import type { Note } from '@v/body-plan';
import type { AnimationAssets, Material, MaterialResource, Mesh, Placement } from '@v/formats';

/** A decoded resource with a key that is equal for two loads exactly when the content is. */
export type LoadedResource = MaterialResource & { readonly key: string };

/** Where a mesh with no skin hangs. */
export interface Attachment {
  /** Empty when it stands in V's own space. */
  readonly bone: string;
  /** From the bone to the mesh, outermost first: its slot's, then its own. */
  readonly placements: readonly Placement[];
  /** Applied to the mesh before the placements. */
  readonly scale?: readonly [number, number, number];
}

/** One part's decoded files. */
export interface PartAssets {
  /** Equal for two loads exactly when mesh and materials are; consumers cache by it. */
  readonly key: string;
  /** Equal for two loads exactly when the mesh is. */
  readonly meshKey: string;
  readonly mesh: Mesh;
  /** One per chunk; `null` where the appearance names none, which hides the chunk. */
  readonly materials: readonly (Material | null)[];
  readonly attachment?: Attachment;
}

/**
 * Everything decoded for one plan: what `buildFigure` takes with it.
 * Plain data that survives `postMessage`.
 */
export interface Assets {
  /** By part id. */
  readonly parts: ReadonlyMap<string, PartAssets>;
  /** Why each part that is not in `parts` failed to load, by part id. */
  readonly lost: ReadonlyMap<string, string>;
  /**
   * By the depot path as a material, a setup or a layer template gives it. A missing file has no
   * entry.
   */
  readonly resources: ReadonlyMap<string, LoadedResource>;
  /** Absent when no rig was found. */
  readonly animation?: AnimationAssets;
  readonly notes?: readonly Note[];
}
