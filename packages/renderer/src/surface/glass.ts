import { CLEAR, FLAT_NORMAL, scaleRgb, WHITE } from './color.js';
import type { Parameters } from './parameters.js';
import type { GlassSurface } from './surface.js';

export function describeGlass(parameters: Parameters): GlassSurface {
  return {
    kind: 'glass',
    maps: {
      tint: parameters.map('GlassTint', WHITE),
      mask: parameters.map('MaskTexture', WHITE, CLEAR),
      roughness: parameters.map('Roughness', WHITE),
      normal: parameters.map('Normal', FLAT_NORMAL),
    },
    tintColor: parameters.color('TintColor', [229, 229, 229], 'raw'),
    glassOpacity: parameters.scalar('Opacity', 1),
    dirtOpacity: parameters.scalar('MaskOpacity', 0),
    fresnelBias: parameters.scalar('FresnelBias', 1),
    roughnessBias: [
      parameters.scalar('GlassRoughnessBias', -1),
      parameters.scalar('MaskRoughnessBias', 0),
    ],
    reflection: scaleRgb(
      parameters.color('GlassSpecularColor', [255, 255, 255]),
      parameters.scalar('FrontFacesReflectionPower', 1),
    ),
    normalStrength:
      parameters.scalar('NormalStrength', 1) * parameters.scalar('NormalMapAffectsSpecular', 1),
    twoSided: !parameters.material.template.includes('onesided'),
  };
}
