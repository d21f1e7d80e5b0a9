import { FRAGMENT_HEAD } from './common.js';
import { LIGHTING } from './light.js';

/** Also draws the layer colours and the heat map. */
export const STANDARD_FRAGMENT = /* glsl */ `${FRAGMENT_HEAD}${LIGHTING}
in float vHeat;
uniform sampler2D baseColorMap, normalMap, roughnessMap, metalnessMap, emissiveMap;
uniform float tile, normalStrength, alphaThreshold, emissiveLift;
uniform vec3 baseColorScale, emissiveColor;
uniform vec2 roughnessLevels, metalnessLevels;
uniform float heatRange;
uniform vec3 heatColors[3];

void main() {
  beginSurface();
  vec2 uv = vUv * tile;
  vec4 base = texture(baseColorMap, uv);
  clipped = clipped || base.a < alphaThreshold;
  vec3 albedo = sat(base.rgb * baseColorScale);
  vec3 glow = emissiveColor * base.rgb * mix(texture(emissiveMap, vUv).r, 1.0, emissiveLift);
  if (heatRange > 0.0) {
    float heat = 2.0 * sat(vHeat / heatRange);
    vec3 hot = mix(mix(heatColors[0], heatColors[1], sat(heat)), heatColors[2], sat(heat - 1.0));
    float shown = smoothstep(0.0, 0.04, heat);
    albedo = mix(albedo, 0.7 * hot, shown);
    glow = 0.3 * hot * shown;
  }
  vec3 normal = unpackNormal(texture(normalMap, uv));
  normal = normalize(frame * vec3(normal.xy * normalStrength, normal.z));
  float roughness = applyLevels(texture(roughnessMap, uv).r, roughnessLevels);
  float metalness = applyLevels(texture(metalnessMap, uv).r, metalnessLevels);
  vec3 light = shade(Shading(albedo, normal, roughness, metalness, ONE_LOBE, vec3(0.0)));
  color = vec4(finish(light + glow), 1.0);
}
`;
