import type { Vec3 } from '../cr2w/maths.js';
import type { Texture } from '../texture/texture.js';

/** A scale and a bias. */
export type Levels = readonly [number, number];

/** The six settings that a layer picks by name from its template's tables. */
export interface LayerOverrides {
  readonly colorScale: Vec3;
  readonly normalStrength: number;
  readonly roughLevelsIn: Levels;
  readonly roughLevelsOut: Levels;
  readonly metalLevelsIn: Levels;
  readonly metalLevelsOut: Levels;
}

/** A key into each of the template's tables. `null` and `null_null` are keys like any other. */
export type OverrideKeys = { readonly [Setting in keyof LayerOverrides]: string };

export interface MultilayerLayer extends OverrideKeys {
  /** The depot path of an `.mltemplate`, or empty. */
  readonly material: string;
  /** The depot path of an `.xbm`, or empty. */
  readonly microblend: string;
  readonly opacity: number;
  readonly matTile: number;
  readonly offsetU: number;
  readonly offsetV: number;
  readonly mbTile: number;
  readonly microblendContrast: number;
  readonly microblendNormalStrength: number;
  readonly microblendOffsetU: number;
  readonly microblendOffsetV: number;
}

/** An `.mlsetup`. Layer i pairs with layer i of the mask. */
export interface MultilayerSetup {
  readonly ratio: number;
  readonly useNormal: boolean;
  readonly layers: readonly MultilayerLayer[];
}

/** An `.mltemplate`: one tiling surface. A texture is a depot path, or empty. */
export interface LayerTemplate {
  readonly colorTexture: string;
  readonly normalTexture: string;
  readonly roughnessTexture: string;
  readonly metalnessTexture: string;
  readonly tilingMultiplier: number;
  /** Absent when the file stores none, because the engine's default is not known. */
  readonly colorMaskLevelsIn?: Levels;
  readonly colorMaskLevelsOut?: Levels;
  readonly defaultOverrides: OverrideKeys;
  readonly overrides: {
    readonly [Setting in keyof LayerOverrides]: ReadonlyMap<string, LayerOverrides[Setting]>;
  };
}

/** An `.mlmask` as the GPU reads it. A mesh's (u, v) addresses its row (1 − v) × height. */
export interface MultilayerMask {
  readonly layerCount: number;
  readonly width: number;
  readonly height: number;
  /** The size that the coarse grid covers. */
  readonly lowWidth: number;
  readonly lowHeight: number;
  readonly tileSize: number;
  /** BC4, in cells of one tile and a one-texel border. */
  readonly atlas: Texture;
  /**
   * The fine grid, the coarse grid, then descriptors. A cell is its first descriptor's index and
   * a bit per layer. A descriptor is atlas column and row (10 bits each), then x and y shifts (4).
   */
  readonly tiles: Uint32Array;
}
