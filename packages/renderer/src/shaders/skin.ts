export const SKIN = /* glsl */ `
uniform sampler2D albedoMap, normalMap, roughnessMap, detailNormalMap, microDetailMap;
uniform sampler2D tintMaskMap, secondaryAlbedoMap, emissiveMap;
uniform vec3 tintColor, lobes, scatter;
uniform vec2 microScales, roughnessBias;
uniform float tintScale, detailInfluence, microInfluence, cavity;
uniform float secondaryInfluence, secondaryTintInfluence, emissiveStrength;

vec3 addSlopes(vec3 base, vec3 detail, float weight) {
  return normalize(mix(base, vec3(base.xy * detail.z + detail.xy * base.z, base.z * detail.z), weight));
}

// The two tiles share one map, so each wraps inside its own half.
vec3 readMicroTile(float left, float scale) {
  float inset = 0.5 / float(textureSize(microDetailMap, 0).x);
  vec2 uv = fract(vUv * scale);
  uv.x = left + clamp(0.5 * uv.x, inset, max(inset, 0.5 - inset));
  vec2 slope = scale * vec2(0.5, 1.0);
  return unpackNormal(textureGrad(microDetailMap, uv, dFdx(vUv) * slope, dFdy(vUv) * slope));
}

Shading readSkin() {
  vec3 finishes = texture(roughnessMap, vUv).rgb;
  vec3 mask = texture(tintMaskMap, vUv).rgb;
  float detailWeight = finishes.b;
  float choice = smoothstep(0.0, 1.0, floor(6.0 * mask.g) / 6.0);
  float frequency = smoothstep(0.0, 1.0, floor(5.0 * mask.b) / 5.0);

  vec3 detail = unpackNormal(texture(detailNormalMap, vUv));
  vec3 left = readMicroTile(0.0, microScales.x * (1.4 + frequency));
  vec3 right = readMicroTile(0.5, microScales.y * (1.0 + frequency));
  vec3 normal = addSlopes(unpackNormal(texture(normalMap, vUv)), detail, detailInfluence);
  normal = addSlopes(normal, mix(right, left, choice), microInfluence * detailWeight);

  float pores = 0.2 + 2.5 * mix(dot(left.xy, left.xy + 1.0), dot(right.xy, right.xy + 1.0), choice);
  float roughness = saturate(finishes.r * mix(1.0, mix(roughnessBias.x, roughnessBias.y, pores), detailWeight));
  float hollow = cavity * (detailWeight * detailWeight * pores + detail.x);
  vec3 albedo = texture(albedoMap, vUv).rgb
    + detailWeight * (0.01 * smoothstep(0.0, 1.0, 1.0 - hollow / 0.15) - 0.1 * hollow);

  float tone = abs(tintScale) * mask.r;
  vec3 tint = tintColor;
  vec3 toned = mix(overlay(albedo, tint, step(0.5, albedo)), albedo * tint, step(0.0, tintScale));
  albedo = mix(albedo, saturate(toned), tone);
  vec4 second = texture(secondaryAlbedoMap, vUv);
  second.rgb *= mix(vec3(1.0), albedo, tone * secondaryTintInfluence);
  albedo = mix(saturate(albedo), second.rgb, secondaryInfluence * second.a);

  float metalness = finishes.g;
  wrap = pick(metalness > 0.1, vec3(0.0), scatter);
  glowing = albedo * emissiveStrength * texture(emissiveMap, vUv).r;
  return Shading(albedo, normalize(frame * normal), splitLobes(roughness, lobes), metalness);
}
`;
