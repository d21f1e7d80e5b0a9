import type { SurfaceShader } from './patch.js';

/** Also draws the layer colours and the heat map. */
export const STANDARD: SurfaceShader = {
  declarations: /* glsl */ `
uniform sampler2D baseColorMap, normalMap, roughnessMap, metalnessMap, emissiveMap;
uniform float tile, normalStrength, alphaThreshold, emissiveLift;
uniform vec3 baseColorScale, emissiveColor;
uniform vec2 roughnessLevels, metalnessLevels;
uniform bool hasEmissiveColors;
uniform float heatRange;
uniform vec3 heatColors[3];

Shading readSurface() {
  vec2 uv = vUv * tile;
  vec4 base = texture(baseColorMap, uv);
  isClipped = isClipped || base.a < alphaThreshold;
  vec3 albedo = saturate(base.rgb * baseColorScale);
  vec3 emitted = texture(emissiveMap, vUv).rgb;
  glowing = emissiveColor * pick(hasEmissiveColors, emitted, base.rgb * mix(emitted.r, 1.0, emissiveLift));
  if (heatRange > 0.0) {
    float heat = 2.0 * saturate(vHeat / heatRange);
    vec3 hot = mix(mix(heatColors[0], heatColors[1], saturate(heat)), heatColors[2], saturate(heat - 1.0));
    float shown = smoothstep(0.0, 0.04, heat);
    albedo = mix(albedo, 0.7 * hot, shown);
    glowing = 0.3 * hot * shown;
  }
  vec3 normal = unpackNormal(texture(normalMap, uv));
  normal = normalize(frame * vec3(normal.xy * normalStrength, normal.z));
  float roughness = applyLevels(texture(roughnessMap, uv).r, roughnessLevels);
  float metalness = applyLevels(texture(metalnessMap, uv).r, metalnessLevels);
  return Shading(albedo, normal, roughness, metalness);
}
`,
};
