/** Cards drawn with alpha to coverage, lit as strands that run along the bitangent. */
export const HAIR = /* glsl */ `
uniform float alphaCutoff;
uniform vec2 roughnessLevels;
uniform bool multisampled;
bool isStrand = false;
float strandTilt, strandRoughness;

// Lamps are points, whose highlight on a strand would be too sharp.
const float LAMP_SIZE = 0.06;

float bell(float x, float width) { return exp(-0.5 * x * x / (width * width)) / (2.5066 * width); }

vec3 lightStrand(IncidentLight lamp, PhysicalMaterial hair) {
  float width = pow2(strandRoughness);
  float wrapped = saturate((dot(frame[2], lamp.direction) + 0.35) / 1.35);
  float slant = dot(frame[1], lamp.direction + view) + strandTilt;
  // A white highlight off the strand's surface, and a wider tinted one from inside it.
  float white = 0.35 * 0.046 * bell(slant + 0.166, width + LAMP_SIZE);
  vec3 tinted = 0.8 * 0.1 * hair.diffuseColor * bell(slant - 0.25, 2.0 * width + LAMP_SIZE);
  return lamp.color * wrapped * (0.7 * hair.diffuseColor * wrapped / PI + 0.5 * white + tinted);
}

Shading readHair() {
  float cutoff = alphaCutoff;
  bool blends = multisampled;
  float alpha = saturate((texture(alphaMap, vUv).r - cutoff) / (1.0 - cutoff));
  float density = saturate((alpha - 0.0088) / 0.8268);
  float strand = texture(strandIdMap, vUv).r;
  vec3 along = readRamp(rootToTipRampMap, texture(strandGradientMap, vUv).r).rgb;
  bool isGap = density <= pick(blends, 0.0, pixelNoise());
  isClipped = isClipped || isGap;
  vec3 albedo = saturate(overlay(readRamp(idRampMap, strand).rgb, along, vec3(step(0.5, luma(along)))));
  float roughness = max(applyLevels(strand, roughnessLevels), 0.25);
  isStrand = true;
  strandRoughness = roughness;
  strandTilt = 0.3 * (strand - 0.5);
  coverage = pick(blends, density, 1.0);
  return Shading(albedo, frame[2], roughness, 0.0);
}
`;
