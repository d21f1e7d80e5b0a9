/** Cards drawn with alpha to coverage, lit as strands that run along the bitangent. */
export const HAIR = /* glsl */ `
uniform float alphaCutoff;
uniform vec2 roughnessLevels;
uniform bool multisampled;
float strandTilt;

float bell(float x, float width) { return exp(-0.5 * x * x / (width * width)) / (2.5066 * width); }

vec3 lightStrand(Light lamp, Shading hair) {
  float width = hair.roughness * hair.roughness;
  float wrapped = sat((dot(frame[2], lamp.way) + 0.35) / 1.35);
  float slant = dot(frame[1], lamp.way + view) + strandTilt;
  // A white highlight off the strand's surface, and a wider tinted one from inside it.
  float white = 0.35 * 0.046 * bell(slant + 0.166, width + lamp.size);
  vec3 tinted = 0.8 * 0.1 * hair.albedo * bell(slant - 0.25, 2.0 * width + lamp.size);
  return lamp.color * lamp.seen * wrapped * (0.7 * hair.albedo * wrapped / PI + 0.5 * white + tinted);
}

Shading readHair(out float opacity) {
  float cutoff = alphaCutoff;
  bool blends = multisampled;
  float alpha = sat((texture(alphaMap, vUv).r - cutoff) / (1.0 - cutoff));
  float coverage = sat((alpha - 0.0088) / 0.8268);
  float strand = texture(strandIdMap, vUv).r;
  vec3 along = readRamp(rootToTipRampMap, texture(strandGradientMap, vUv).r).rgb;
  bool isGap = coverage <= pick(blends, 0.0, pixelNoise());
  clipped = clipped || isGap;
  vec3 albedo = sat(overlay(readRamp(idRampMap, strand).rgb, along, vec3(step(0.5, luminance(along)))));
  float roughness = max(applyLevels(strand, roughnessLevels), 0.25);
  isStrand = true;
  strandTilt = 0.3 * (strand - 0.5);
  opacity = pick(blends, coverage, 1.0);
  return Shading(albedo, frame[2], roughness, 0.0, ONE_LOBE, vec3(0.0));
}
`;
