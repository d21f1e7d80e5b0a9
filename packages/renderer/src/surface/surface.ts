import type { MultilayerMask, Texture } from '@v/formats';

export type Vec2 = readonly [number, number];
/** Linear light, unless its field says otherwise. */
export type Rgb = readonly [number, number, number];
export type Rgba = readonly [number, number, number, number];

/** A texture that a material names and that was found. */
export interface MapSource {
  readonly path: string;
  /** Equal for two sources exactly when their texels are. */
  readonly key: string;
  readonly texture: Texture;
}

/** One texture input. A gamma texture is decoded to linear when it is read. */
export interface SurfaceMap {
  readonly source?: MapSource;
  /** The linear value everywhere, when there is no source or it cannot be used. */
  readonly texel: Rgba;
}

type Maps<Name extends string> = Readonly<Record<Name, SurfaceMap>>;

/** `metal_base.remt`, and the neutral stand-in for an unknown template. */
export interface StandardSurface {
  readonly kind: 'standard';
  /** Roughness, metalness and emissive are each channel R. */
  readonly maps: Maps<'baseColor' | 'normal' | 'roughness' | 'metalness' | 'emissive'>;
  /** Scales the UVs of every map but `emissive`. */
  readonly tile: number;
  readonly baseColorScale: Rgb;
  /** A scale and a bias. */
  readonly roughnessLevels: Vec2;
  readonly metalnessLevels: Vec2;
  readonly normalStrength: number;
  /** Texels with less alpha are cut out. Zero when the alpha test is off. */
  readonly alphaThreshold: number;
  /** Times the base colour. Black when nothing glows. */
  readonly emissiveColor: Rgb;
  readonly emissiveLift: number;
  /** As in glTF, the `emissive` map has colours of its own, and the base colour plays no part. */
  readonly hasEmissiveColors: boolean;
}

/** `skin.mt`, for the head and the body alike. */
export interface SkinSurface {
  readonly kind: 'skin';
  /**
   * `roughness` holds roughness, metalness and the detail weight. `tintMask` holds the tone's
   * weight, the choice of micro tile and its frequency.
   */
  readonly maps: Maps<
    | 'albedo'
    | 'normal'
    | 'roughness'
    | 'detailNormal'
    | 'microDetail'
    | 'tintMask'
    | 'secondaryAlbedo'
    | 'emissive'
  >;
  readonly tintColor: Rgb;
  /** Multiplies when positive and overlays when negative. */
  readonly tintScale: number;
  readonly detailInfluence: number;
  readonly microInfluence: number;
  /** The tiling of the left and the right micro tile. */
  readonly microScales: Vec2;
  /** Low, then high. */
  readonly roughnessBias: Vec2;
  readonly cavity: number;
  readonly secondaryInfluence: number;
  readonly secondaryTintInfluence: number;
  readonly emissiveStrength: number;
  /** The roughness factor of each highlight, and the weight of their sum. */
  readonly lobes: Rgb;
  /** How far each channel bleeds past the edge of the light, 0 to 1. */
  readonly scatter: Rgb;
}

/** `mesh_decal.mt` and its family. */
export interface DecalSurface {
  readonly kind: 'decal';
  /** `secondAlpha` is `SecondaryDiffuseAlpha`, or a recolouring decal's `MaskTexture`. */
  readonly maps: Maps<
    | 'diffuse'
    | 'secondaryMask'
    | 'secondAlpha'
    | 'gradient'
    | 'normal'
    | 'normalAlpha'
    | 'roughness'
    | 'metalness'
  >;
  readonly tint: Rgb;
  /** The weights of colour, of the normal, and of roughness with metalness. */
  readonly weights: Rgb;
  /** Rows of an affine transform: u′ = uvRowU · (u, v, 1). */
  readonly uvRowU: Rgb;
  readonly uvRowV: Rgb;
  /** The slope of the coverage curve at one half. */
  readonly contrast: number;
  /** Coverage is the alpha to this power. The game squares it. */
  readonly alphaPower: number;
  readonly secondaryMaskScale: number;
  readonly secondaryMaskInfluence: number;
  readonly secondColor: Rgb;
  /** Zero unless the decal is a double diffuse one. */
  readonly secondIntensity: number;
  /** Where to read the gradient that replaces `tint`, and its gain. A gain of 0 is off. */
  readonly gradientTint: Vec2;
  /** The diffuse's R looks colour and coverage up in the gradient. */
  readonly recolor: boolean;
  readonly useNormalAlpha: boolean;
  /** The normal adds to the one beneath instead of replacing it. */
  readonly blendNormal: boolean;
  readonly roughnessLevels: Vec2;
  readonly metalnessLevels: Vec2;
  /** The colour's own light, as a multiple of it. */
  readonly glow: number;
}

/** One layer of a setup, with its names looked up in its template. */
export interface SurfaceLayer {
  /** Its place in the setup, which is its layer of the mask. */
  readonly index: number;
  readonly maps: Maps<'color' | 'normal' | 'roughness' | 'metalness' | 'microblend'>;
  readonly opacity: number;
  /** Scale in u and v, then offset in u and v. */
  readonly tiling: Rgba;
  readonly microblendTiling: Rgba;
  /** Coverage is k + (mask − k) × this, where k is 1 − the microblend's alpha. */
  readonly microblendGain: number;
  readonly microblendNormalStrength: number;
  readonly colorScale: Rgb;
  readonly normalStrength: number;
  /** Scale and bias going in, then scale and bias going out, clamped after each. */
  readonly colorMaskLevels: Rgba;
  readonly roughnessLevels: Rgba;
  readonly metalnessLevels: Rgba;
}

/** `multilayered.mt`. */
export interface MultilayerSurface {
  readonly kind: 'multilayer';
  readonly maps: Maps<'globalNormal'>;
  readonly globalNormalIntensity: number;
  /** Scale in u and v, then offset in u and v. */
  readonly globalNormalTiling: Rgba;
  /** Only those that can show, bottom first. The first is layer 0, which needs no mask. */
  readonly layers: readonly SurfaceLayer[];
  /** Read at (u, 1 − v). Without one, only layer 0 shows. */
  readonly mask?: { readonly path: string; readonly key: string; readonly mask: MultilayerMask };
}

/** `glass_onesided.mt` and `glass.mt`. */
export interface GlassSurface {
  readonly kind: 'glass';
  readonly maps: Maps<'tint' | 'mask' | 'roughness' | 'normal'>;
  readonly tintColor: Rgb;
  readonly glassOpacity: number;
  readonly dirtOpacity: number;
  readonly fresnelBias: number;
  /** Added to the roughness map: for the glass, then for its dirt. */
  readonly roughnessBias: Vec2;
  readonly reflection: Rgb;
  readonly normalStrength: number;
  readonly twoSided: boolean;
}

/** `eye.mt` and `eye_gradient.mt`. */
export interface EyeSurface {
  readonly kind: 'eye';
  /** `irisMask` holds the place in `irisGradient` in R, and that colour's weight in A. */
  readonly maps: Maps<'albedo' | 'normal' | 'roughness' | 'irisMask' | 'irisGradient'>;
  readonly roughnessScale: number;
  /** How deep the iris lies under the cornea, in UV units. */
  readonly irisDepth: number;
}

/** `eye_shadow.mt`: the wet shell over the eyeball. */
export interface EyeShellSurface {
  readonly kind: 'eye-shell';
  /** R is shadow, G roughness and B wetness. */
  readonly maps: Maps<'mask'>;
  readonly intensity: number;
  readonly exponent: number;
  /** The share of light that full shadow leaves. */
  readonly shadeLevel: number;
  readonly wetRoughness: number;
  readonly wetStrength: number;
}

/** `hair.mt`: cards, lashes and beards. */
export interface HairSurface {
  readonly kind: 'hair';
  /** R of `strandId` and `strandGradient` looks colours up in the two ramps, which overlay. */
  readonly maps: Maps<'alpha' | 'strandId' | 'strandGradient' | 'idRamp' | 'rootToTipRamp'>;
  readonly alphaCutoff: number;
  readonly roughnessLevels: Vec2;
}

/** A material as plain numbers and maps, with every default and fallback filled in. */
export type Surface =
  | StandardSurface
  | SkinSurface
  | DecalSurface
  | MultilayerSurface
  | GlassSurface
  | EyeSurface
  | EyeShellSurface
  | HairSurface;

/** Every map of a surface, its layers' included. */
export function listMaps(surface: Surface): SurfaceMap[] {
  const owners = surface.kind === 'multilayer' ? [surface, ...surface.layers] : [surface];
  return owners.flatMap(({ maps }): SurfaceMap[] => Object.values(maps));
}
