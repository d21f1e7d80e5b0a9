import { BLACK, CLEAR, decodeColor, FLAT_NORMAL, WHITE } from './color.js';
import type { Parameters } from './parameters.js';
import type { Rgba, SkinSurface } from './surface.js';

const NEUTRAL_SKIN: Rgba = [0.52, 0.35, 0.27, 1];
const NEUTRAL_SKIN_ROUGHNESS: Rgba = [0.58, 0, 0, 1];

/** The values of the engine's `default.sp`. */
const DEFAULT_PROFILE = {
  roughness0: 0.966366,
  roughness1: 1.59684,
  lobeMix: 1,
  blurSize: 1.4,
  falloff: [255, 178, 165],
};

/** Turns a profile's blur into how far light wraps around a form. */
const WRAP_PER_BLUR = 0.3;

export function describeSkin(parameters: Parameters): SkinSurface {
  const profile =
    parameters.resourceAt(parameters.path('SkinProfile'), 'skin-profile')?.profile ??
    DEFAULT_PROFILE;
  const wrap = (falloff: number): number => Math.min(1, falloff * profile.blurSize * WRAP_PER_BLUR);
  const [red, green, blue] = decodeColor(profile.falloff ?? DEFAULT_PROFILE.falloff);
  const biases = [
    parameters.scalar('DetailRoughnessBiasMin', 1),
    parameters.scalar('DetailRoughnessBiasMax', 0.68),
  ];
  return {
    kind: 'skin',
    maps: {
      albedo: parameters.map('Albedo', NEUTRAL_SKIN),
      normal: parameters.map('Normal', FLAT_NORMAL),
      roughness: parameters.map('Roughness', NEUTRAL_SKIN_ROUGHNESS),
      detailNormal: parameters.map('DetailNormal', FLAT_NORMAL),
      microDetail: parameters.map('MicroDetail', FLAT_NORMAL),
      tintMask: parameters.map('TintColorMask', WHITE),
      secondaryAlbedo: parameters.map('SecondaryAlbedo', WHITE, CLEAR),
      emissive: parameters.map('EmissiveMask', BLACK),
    },
    tintColor: parameters.color('TintColor', [0, 0, 0], 'raw'),
    tintScale: parameters.scalar('TintScale', 0),
    detailInfluence: parameters.scalar('DetailNormalInfluence', 0),
    microInfluence: parameters.scalar('MicroDetailInfluence', 1),
    microScales: [
      parameters.scalar('MicroDetailUVScale01', 10),
      parameters.scalar('MicroDetailUVScale02', 10),
    ],
    roughnessBias: [Math.min(...biases), Math.max(...biases)],
    cavity: parameters.scalar('CavityIntensity', 0.25),
    secondaryInfluence: parameters.scalar('SecondaryAlbedoInfluence', 0),
    secondaryTintInfluence: parameters.scalar('SecondaryAlbedoTintColorInfluence', 0),
    emissiveStrength: parameters.scalar('EmissiveEV', 0),
    lobes: [profile.roughness0, profile.roughness1, (1 + profile.lobeMix) / 2],
    scatter: [wrap(red), wrap(green), wrap(blue)],
  };
}
