import type { Texture } from 'three';
import { BORROWED_MAPS } from '../shaders/body.js';
import { LAYER_VECTORS } from '../shaders/multilayer.js';
import { FLAT_NORMAL, WHITE } from '../surface/color.js';
import { MAX_LAYERS } from '../surface/multilayer.js';
import { NEUTRAL_ROUGHNESS } from '../surface/standard.js';
import type { MultilayerSurface, Surface, SurfaceMap } from '../surface/surface.js';
import type { SlicePlan } from '../textures/layer-slices.js';

/** The values of a shader's uniforms, by name. */
export type Values = Record<string, unknown>;
export type TextureOf = (map: SurfaceMap) => Texture;

const ONE_LOBE = [1, 1, 0.5];

/** A surface's numbers are uniforms of the same name, and each of its maps is `<name>Map`. */
export function surfaceValues(surface: Surface, textureOf: TextureOf): Values {
  const values: Values = {};
  for (const [name, value] of Object.entries(surface)) {
    if (!['kind', 'maps', 'layers', 'mask', 'twoSided'].includes(name)) values[name] = value;
  }
  for (const [name, map] of Object.entries(surface.maps)) values[`${name}Map`] = textureOf(map);
  for (const [name, lender] of Object.entries(BORROWED_MAPS)) {
    if (name in values) values[lender] = values[name];
  }
  if (surface.kind === 'glass' || surface.kind === 'eye-shell') {
    // The two share a program, and every sampler of a program needs a texture.
    values.eyeShell = surface.kind === 'eye-shell';
    values.tintMap ??= textureOf({ texel: WHITE });
    values.roughnessMap ??= textureOf({ texel: WHITE });
    values.normalMap ??= textureOf({ texel: FLAT_NORMAL });
    values.normalStrength ??= 0;
  }
  return values;
}

/** What a decal needs to be lit as the surface beneath it. */
export function hostValues(
  host: Surface | undefined,
  sharesUvs: boolean,
  textureOf: TextureOf,
): Values {
  const skin = host?.kind === 'skin' ? host : undefined;
  const standard = host?.kind === 'standard' ? host : undefined;
  const maps = (skin ?? standard)?.maps;
  return {
    hostNormalMap: textureOf(maps?.normal ?? { texel: FLAT_NORMAL }),
    hostRoughnessMap: textureOf(maps?.roughness ?? { texel: NEUTRAL_ROUGHNESS }),
    hostRoughnessLevels: standard?.roughnessLevels ?? [1, 0],
    hostLobes: skin?.lobes ?? ONE_LOBE,
    hostScatter: skin?.scatter ?? [0, 0, 0],
    hostSharesUvs: sharesUvs && (standard?.tile ?? 1) === 1,
  };
}

export function layerValues(
  { layers, mask: found }: MultilayerSurface,
  plan: SlicePlan,
  masked: boolean,
): Values {
  const layerData = new Float32Array(MAX_LAYERS * LAYER_VECTORS * 4);
  layers.forEach((layer, at) => {
    const vectors = [
      layer.tiling,
      layer.microblendTiling,
      [...layer.colorScale, layer.normalStrength],
      layer.colorMaskLevels,
      layer.roughnessLevels,
      layer.metalnessLevels,
      [layer.opacity, layer.microblendGain, layer.microblendNormalStrength, 0],
      plan.layerSlices[at],
    ];
    layerData.set(vectors.flat(), layer.index * LAYER_VECTORS * 4);
  });
  if (!found || !masked)
    return { layerData, layerBits: 0, maskShape: [1, 1, 1, 1], maskGrids: [1, 0, 0] };

  const { width, height, lowWidth, tileSize } = found.mask;
  const cells = (texels: number): number => Math.ceil(texels / tileSize);
  return {
    layerData,
    layerBits: layers.reduce((bits, { index }) => bits | (1 << index), 0),
    maskShape: [width, height, tileSize, Math.max(1, Math.floor(width / (lowWidth || width)))],
    maskGrids: [cells(width), cells(lowWidth), 2 * cells(width) * cells(height)],
  };
}
