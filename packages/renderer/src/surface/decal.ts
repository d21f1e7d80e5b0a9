import { BLACK, FLAT_NORMAL, grey, WHITE } from './color.js';
import type { Parameters } from './parameters.js';
import { describeGlow, NEUTRAL_ROUGHNESS } from './standard.js';
import type { DecalSurface } from './surface.js';

/** A decal whose picture is absent shows as a faint film, since its outline is in that picture. */
const FILM = grey(0.12, 0.4);
const STEEPEST_CONTRAST = 1000;

function describePlacement(parameters: Parameters): Pick<DecalSurface, 'uvRowU' | 'uvRowV'> {
  const angle = Math.PI * parameters.scalar('UVRotation', 0);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const scaleU = parameters.scalar('UVScaleX', 1);
  const scaleV = parameters.scalar('UVScaleY', 1);
  // Scale and rotation are about the middle of the picture.
  const row = (byU: number, byV: number, offset: string): DecalSurface['uvRowU'] => [
    byU,
    byV,
    0.5 - (byU + byV) / 2 + parameters.scalar(offset, 0),
  ];
  return {
    uvRowU: row(cos * scaleU, -sin * scaleV, 'UVOffsetX'),
    uvRowV: row(sin * scaleU, cos * scaleV, 'UVOffsetY'),
  };
}

/** `alphaByDefault` is 0 in the templates, and 1 where the file that set it may be absent. */
export function describeDecal(parameters: Parameters, alphaByDefault = 0): DecalSurface {
  const { template } = parameters.material;
  const recolor = template.includes('gradientmap_recolor');
  const double = parameters.has('SecondaryDiffuseAlpha');
  const slope = Math.tan(((parameters.scalar('AlphaMaskContrast', 0) + 1) * Math.PI) / 4);
  const gradient = parameters.map('GradientMap', WHITE, grey(0.08));
  const gain = parameters.flag('UseGradientMap') ? parameters.scalar('GradientMapIntensity', 1) : 0;
  return {
    kind: 'decal',
    maps: {
      diffuse: parameters.map('DiffuseTexture', grey(0.5), FILM),
      secondaryMask: parameters.map('SecondaryMask', WHITE, BLACK),
      secondAlpha: recolor
        ? parameters.map('MaskTexture', WHITE, grey(FILM[3]))
        : parameters.map('SecondaryDiffuseAlpha', grey(0, 0)),
      gradient,
      normal: parameters.map('NormalTexture', FLAT_NORMAL),
      normalAlpha: parameters.map('NormalAlphaTex', WHITE),
      roughness: parameters.map('RoughnessTexture', WHITE, NEUTRAL_ROUGHNESS),
      metalness: parameters.map('MetalnessTexture', BLACK),
    },
    tint: parameters.color('DiffuseColor', [255, 255, 255]),
    weights: [
      parameters.scalar('DiffuseAlpha', alphaByDefault),
      parameters.scalar('NormalAlpha', 0),
      parameters.scalar('RoughnessMetalnessAlpha', 0),
    ],
    ...(recolor ? { uvRowU: [1, 0, 0], uvRowV: [0, 1, 0] } : describePlacement(parameters)),
    contrast: Math.min(Math.abs(slope), STEEPEST_CONTRAST),
    alphaPower: 2,
    secondaryMaskScale: parameters.scalar('SecondaryMaskUVScale', 1),
    secondaryMaskInfluence: parameters.scalar('SecondaryMaskInfluence', 0),
    secondColor: parameters.color('SecondaryDiffuseColor', [0, 0, 0]),
    secondIntensity: double ? parameters.scalar('SecondaryDiffuseAlphaIntensity', 1) : 0,
    gradientTint: [parameters.scalar('GradientMapUV', 0.5), gain],
    recolor,
    useNormalAlpha: parameters.flag('UseNormalAlphaTex'),
    blendNormal: parameters.flag('NormalsBlendingMode'),
    roughnessLevels: parameters.levels('Roughness'),
    metalnessLevels: parameters.levels('Metalness'),
    glow: describeGlow(parameters),
  };
}
