import { BLACK, FLAT_NORMAL, grey, scaleRgb, WHITE } from './color.js';
import type { Parameters } from './parameters.js';
import type { Rgb, StandardSurface } from './surface.js';

export const NEUTRAL_ALBEDO = grey(0.3);
export const NEUTRAL_ROUGHNESS = grey(0.6);
/** Past this, a glow only burns out to white. */
const MOST_GLOW = 4;

/** The names that templates give their colour and normal maps. */
const COLOR_MAPS = ['BaseColor', 'DiffuseTexture', 'Diffuse', 'DiffuseMap', 'Albedo', 'Color'];
const NORMAL_MAPS = ['Normal', 'NormalTexture', 'NormalMap', 'GlobalNormal'];

/** The light that `EmissiveEV` adds, as a multiple of the colour. */
export function describeGlow(parameters: Parameters, name = 'EmissiveEV'): number {
  const exposure = parameters.scalar(name, 0);
  return exposure > 0 ? Math.min(2 ** (exposure - 1), MOST_GLOW) : 0;
}

export function describeMetalBase(parameters: Parameters): StandardSurface {
  const { masked } = parameters.material;
  return {
    kind: 'standard',
    maps: {
      baseColor: parameters.map('BaseColor', grey(0.5), NEUTRAL_ALBEDO),
      normal: parameters.map('Normal', FLAT_NORMAL),
      roughness: parameters.map('Roughness', WHITE, NEUTRAL_ROUGHNESS),
      metalness: parameters.map('Metalness', BLACK),
      emissive: parameters.map('Emissive', BLACK),
    },
    tile: parameters.scalar('LayerTile', 1),
    baseColorScale: parameters.vector('BaseColorScale', [1, 1, 1]),
    roughnessLevels: parameters.levels('Roughness'),
    metalnessLevels: parameters.levels('Metalness'),
    normalStrength: parameters.scalar('NormalStrength', 1),
    alphaThreshold: masked ? parameters.scalar('AlphaThreshold', 0.38) : 0,
    emissiveColor: scaleRgb(parameters.color('EmissiveColor', [0, 0, 0]), describeGlow(parameters)),
    emissiveLift: parameters.scalar('EmissiveLift', 0),
    hasEmissiveColors: false,
  };
}

/** A matte surface of one colour. */
export function plainSurface(color: Rgb = scaleRgb(NEUTRAL_ALBEDO)): StandardSurface {
  return {
    kind: 'standard',
    maps: {
      baseColor: { texel: WHITE },
      normal: { texel: FLAT_NORMAL },
      roughness: { texel: NEUTRAL_ROUGHNESS },
      metalness: { texel: BLACK },
      emissive: { texel: BLACK },
    },
    tile: 1,
    baseColorScale: color,
    roughnessLevels: [1, 0],
    metalnessLevels: [1, 0],
    normalStrength: 1,
    alphaThreshold: 0,
    emissiveColor: [0, 0, 0],
    emissiveLift: 0,
    hasEmissiveColors: false,
  };
}

/** A plain surface that keeps whatever colour and normal map the material has. */
export function describeNeutral(parameters: Parameters): StandardSurface {
  const first = (names: string[]): string | undefined =>
    names.map((name) => parameters.path(name)).find(Boolean);
  const plain = plainSurface([1, 1, 1]);
  const baseColor = parameters.mapAt(first(COLOR_MAPS), NEUTRAL_ALBEDO);
  return {
    ...plain,
    maps: {
      ...plain.maps,
      // A placeholder is often black, and means nothing in a template that is not understood.
      baseColor: { ...baseColor, texel: NEUTRAL_ALBEDO },
      normal: parameters.mapAt(first(NORMAL_MAPS), FLAT_NORMAL),
    },
  };
}
