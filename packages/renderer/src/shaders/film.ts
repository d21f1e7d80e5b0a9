import { FRAGMENT_HEAD } from './common.js';
import { LIGHTING } from './light.js';

/**
 * Thin see-through surfaces: glass and the eye's wet shell. Each is drawn twice, since the frame
 * is first multiplied per channel by what passes through, and then gains the reflections.
 */
export const FILM_FRAGMENT = /* glsl */ `${FRAGMENT_HEAD}${LIGHTING}
uniform bool eyeShell;
uniform sampler2D tintMap, maskMap, roughnessMap, normalMap;
uniform vec3 tintColor, reflection;
uniform vec2 roughnessBias;
uniform float opacity, dirtOpacity, fresnelBias, normalStrength;
uniform float intensity, exponent, shadeLevel, wetRoughness, wetStrength;

void main() {
  beginSurface();
  vec4 mask = texture(maskMap, vUv);
  vec3 normal = unpackNormal(texture(normalMap, vUv));
  normal = normalize(frame * vec3(normal.xy * normalStrength, normal.z));
  float rough = texture(roughnessMap, vUv).r;

  float dirt = sat(dirtOpacity * mask.a);
  vec3 tint = texture(tintMap, vUv).rgb * tintColor;
  float power = 0.5 + sat(fresnelBias) + 2.5 * sat(fresnelBias - 1.0);
  float grazing = pow(max(sat(1.25 * (1.0 - sat(dot(normal, view)))), 1e-5), power);
  vec3 through = mix(vec3(1.0), (1.0 - dirt) * mix(tint, 0.75 * tint * sqrt(tint), grazing), opacity);
  float f0 = mix(0.25 - 0.17 * sat(fresnelBias) - 0.04 * sat(fresnelBias - 1.0), 0.04, dirt);
  float roughness = mix(sat(rough + roughnessBias.x), sat(rough + roughnessBias.y), dirt);
  vec3 gain = mix(reflection * opacity, vec3(1.0), dirt);
  if (eyeShell) {
    through = vec3(mix(1.0, shadeLevel, sat(intensity * pow(max(mask.r, 1e-5), exponent))));
    f0 = 0.04;
    dirt = 0.0;
    roughness = wetRoughness * mask.g;
    gain = vec3(0.25 * wetStrength * mask.b);
  }

  #ifdef TRANSMIT
    if (clipped) discard;
    color = vec4(displayFactor(through), 1.0 - luminance(through));
  #else
    beginLighting();
    Lit lit = gatherLight(Shading(vec3(f0), normal, roughness, 1.0, ONE_LOBE, vec3(0.0)));
    color = vec4(finish(lit.specular * gain + lit.diffuse * mask.rgb * dirt), 0.0);
  #endif
}
`;

export const TRANSMIT_FRAGMENT = `#define TRANSMIT\n${FILM_FRAGMENT}`;
