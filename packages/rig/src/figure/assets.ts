// What a figure is built from. `@v/resolver` loads data of this shape, and any other loader may.
import type { Note } from '@v/body-plan';
import type { AnimationAssets, Material, MaterialResource, Mesh, Placement } from '@v/formats';

/** A texture, setup, mask or profile. Equal keys mean equal content. */
export type FigureResource = MaterialResource & { readonly key: string };

export interface FigurePartAssets {
  readonly mesh: Mesh;
  /** One per chunk; `null` hides the chunk. */
  readonly materials: readonly (Material | null)[];
  /** Work is reused while these stay equal: `meshKey` for the mesh, `key` for the whole part. */
  readonly meshKey: string;
  readonly key: string;
  /** For a mesh with no skin: its bone, the placements from there outermost first, and its scale. */
  readonly attachment?: {
    readonly bone: string;
    readonly placements: readonly Placement[];
    readonly scale?: readonly [number, number, number];
  };
}

/** What a figure is built from. The `Assets` that `@v/resolver` loads are of this shape. */
export interface FigureAssets {
  /** By part id, as is `lost`, which says why a part did not load. */
  readonly parts: ReadonlyMap<string, FigurePartAssets>;
  readonly lost: ReadonlyMap<string, string>;
  /** What the materials name, by depot path. */
  readonly resources: ReadonlyMap<string, FigureResource>;
  readonly animation?: AnimationAssets;
  readonly notes?: readonly Note[];
}
