import { FLAT_NORMAL, scaleRgb, WHITE } from './color.js';
import { describeDecal } from './decal.js';
import type { Parameters } from './parameters.js';
import { NEUTRAL_ALBEDO } from './standard.js';
import type { DecalSurface, StandardSurface } from './surface.js';

/** A GLB's own material, as `readGlbWithMaterials` gives it. One that blends is drawn as a decal. */
export function describeGltf(parameters: Parameters): StandardSurface | DecalSurface {
  const color = parameters.map('baseColorTexture', WHITE, NEUTRAL_ALBEDO);
  const maps = {
    normal: parameters.map('normalTexture', FLAT_NORMAL),
    roughness: parameters.map('roughnessTexture', WHITE),
    metalness: parameters.map('metallicTexture', WHITE),
  };
  const levels = {
    roughnessLevels: [parameters.scalar('roughnessFactor', 1), 0],
    metalnessLevels: [parameters.scalar('metallicFactor', 1), 0],
  } as const;
  const tint = parameters.vector('baseColorFactor', scaleRgb(WHITE));
  const emissiveColor = parameters.vector('emissiveFactor', [0, 0, 0]);
  if (parameters.has('blendAlpha')) {
    const decal = describeDecal(parameters);
    return {
      ...decal,
      ...levels,
      maps: { ...decal.maps, ...maps, diffuse: color },
      tint,
      weights: [parameters.scalar('blendAlpha', 1), 1, 1],
      alphaPower: 1,
      glow: Math.max(...emissiveColor),
    };
  }
  return {
    kind: 'standard',
    ...levels,
    maps: { ...maps, baseColor: color, emissive: parameters.map('emissiveTexture', WHITE) },
    tile: 1,
    baseColorScale: tint,
    normalStrength: parameters.scalar('normalScale', 1),
    alphaThreshold: parameters.scalar('alphaCutoff', 0),
    emissiveColor,
    emissiveLift: 0,
    hasEmissiveColors: true,
  };
}
