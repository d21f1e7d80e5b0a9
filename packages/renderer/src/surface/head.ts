import { CLEAR, FLAT_NORMAL, grey, WHITE } from './color.js';
import type { Parameters } from './parameters.js';
import { rampMap } from './ramp.js';
import type { EyeShellSurface, EyeSurface, HairSurface, Rgba, SurfaceMap } from './surface.js';

const NEUTRAL_EYE = grey(0.45);
const NEUTRAL_IRIS: Rgba = [0.1, 0.06, 0.03, 1];
const NEUTRAL_HAIR: Rgba = [0.045, 0.03, 0.02, 1];
/** Wet all over, and casting no shadow. */
const NEUTRAL_SHELL: Rgba = [0, 0.3, 0.2, 1];

/** The iris mask is flagged as gamma, but holds numbers. */
function asLinear({ source, texel }: SurfaceMap): SurfaceMap {
  if (!source) return { texel };
  const texture = { ...source.texture, isGamma: false };
  return { source: { ...source, key: `${source.key} linear`, texture }, texel };
}

export function describeEye(parameters: Parameters): EyeSurface {
  const path = parameters.path('IrisColorGradient') ?? '';
  const found = parameters.resourceAt(path, 'gradient');
  const radius = parameters.scalar('EyeRadius', 0.0152);
  const depth = radius - parameters.scalar('EyeParallaxPlane', 0.0134);
  return {
    kind: 'eye',
    maps: {
      albedo: parameters.map('Albedo', NEUTRAL_EYE),
      normal: parameters.map('Normal', FLAT_NORMAL),
      roughness: parameters.map('Roughness', grey(0.3)),
      irisMask: path ? asLinear(parameters.map('IrisMask', CLEAR)) : { texel: CLEAR },
      irisGradient: rampMap(
        { path, key: found?.key ?? '' },
        found?.gradient.stops ?? [],
        NEUTRAL_IRIS,
      ),
    },
    roughnessScale: parameters.scalar('RoughnessScale', 0.4934),
    irisDepth: radius > 0 ? (depth * parameters.scalar('IrisSize', 0.7374)) / (2 * radius) : 0,
  };
}

export function describeEyeShell(parameters: Parameters): EyeShellSurface {
  const [red, green, blue] = parameters.color('ShadowColor', [88, 88, 88]);
  return {
    kind: 'eye-shell',
    maps: { mask: parameters.map('Mask', NEUTRAL_SHELL) },
    intensity: parameters.scalar('Intensity', 0.7),
    exponent: parameters.scalar('Exponent', 0.8),
    shadeLevel: 0.33 * (red + green + blue),
    wetRoughness: parameters.scalar('WetnessRoughness', 1),
    wetStrength: parameters.scalar('WetnessStrength', 4),
  };
}

export function describeHair(parameters: Parameters): HairSurface {
  const path = parameters.path('HairProfile') ?? '';
  const found = parameters.resourceAt(path, 'hair-profile');
  const ramp = (name: 'strandId' | 'rootToTip', neutral: Rgba): SurfaceMap =>
    rampMap({ path, key: `${found?.key} ${name}` }, found?.profile[name] ?? [], neutral, true);
  return {
    kind: 'hair',
    maps: {
      alpha: parameters.map('Strand_Alpha', WHITE, grey(0.7)),
      strandId: parameters.map('Strand_ID', grey(0.5)),
      strandGradient: parameters.map('Strand_Gradient', grey(0.5)),
      idRamp: ramp('strandId', grey(0.5)),
      rootToTipRamp: ramp('rootToTip', NEUTRAL_HAIR),
    },
    alphaCutoff: Math.min(parameters.scalar('AlphaCutoff', 0.33), 0.99),
    roughnessLevels: [
      parameters.scalar('RoughnessScale', 0.3),
      parameters.scalar('RoughnessBias', 0.25),
    ],
  };
}
