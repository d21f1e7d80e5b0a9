import { SUBSURFACE_LIGHT } from './direct-light.js';
import type { SurfaceShader } from './patch.js';

/**
 * Blended over the frame, which is close to the square-root space where the game blends decals.
 * The `host` uniforms describe the surface beneath, whose lighting the decal takes.
 */
export const DECAL: SurfaceShader = {
  declarations: /* glsl */ `${SUBSURFACE_LIGHT}
uniform sampler2D diffuseMap, secondaryMaskMap, secondAlphaMap, gradientMap;
uniform sampler2D normalMap, normalAlphaMap, roughnessMap, metalnessMap;
uniform vec3 tint, weights, uvRowU, uvRowV, secondColor;
uniform vec2 gradientTint, roughnessLevels, metalnessLevels;
uniform float alphaPower, contrast, secondaryMaskScale, secondaryMaskInfluence, secondIntensity, glow;
uniform bool recolor, useNormalAlpha, blendNormal, solidOnly;
uniform sampler2D hostNormalMap, hostRoughnessMap;
uniform vec3 hostLobes, hostScatter;
uniform vec2 hostRoughnessLevels;
uniform bool hostSharesUvs;

// Stands in for the colour beneath where a bump brightens it, which blending cannot multiply in.
const float USUAL_BRIGHTNESS = 0.45;

// The alpha from which a cover counts as solid.
const float SOLID = 0.9;

// How much the decal's colour, its normal and its gloss each count.
vec3 shares;
vec3 hostNormal;
// The lamps' light on the normal beneath, and on the decal's own.
vec2 relit = vec2(0.0);

Shading readSurface() {
  vec2 uv = vec2(dot(uvRowU, vec3(vUv, 1.0)), dot(uvRowV, vec3(vUv, 1.0)));
  vec4 diffuse = texture(diffuseMap, uv);
  vec4 second = texture(secondAlphaMap, uv);
  bool recolored = recolor, sharesUvs = hostSharesUvs;
  vec2 gradient = gradientTint;
  vec3 paint = tint;
  vec4 picked = readRamp(gradientMap, pick(recolored, diffuse.r, gradient.x));
  vec3 alphas = saturate((vec3(diffuse.a, second.a, picked.a * second.r) - 0.5) * contrast + 0.5);
  float extra = alphas.y * secondIntensity;
  float alpha = mix(alphas.x, 1.0, saturate(extra));
  float masked = 1.0 - secondaryMaskInfluence * texture(secondaryMaskMap, uv * secondaryMaskScale).r;
  vec3 painted = pick(gradient.y > 0.0, saturate(gradient.y * picked.rgb), paint) * diffuse.rgb;
  vec3 albedo = pick(recolored, paint * picked.rgb, saturate(painted + secondColor * extra * (1.0 - diffuse.a)));
  float painting = pick(recolored, alphas.z, pow(alpha, alphaPower) * masked);

  vec3 beneath = pick(sharesUvs, unpackNormal(texture(hostNormalMap, vUv)), vec3(0.0, 0.0, 1.0));
  // Without shared UVs, a whole map to a pixel reads its last mip, which is its mean.
  float roughness = texture(hostRoughnessMap, mix(gl_FragCoord.xy, vUv, bvec2(sharesUvs))).r;
  roughness = applyLevels(roughness, hostRoughnessLevels);
  vec3 bump = unpackNormal(texture(normalMap, uv));
  float bumpCoverage = pick(useNormalAlpha, texture(normalAlphaMap, uv).r, diffuse.a);
  if (blendNormal) {
    bumpCoverage *= saturate(50.0 - 50.0 * bump.z);
    bump = layNormalOn(beneath, bump);
  }
  shares = saturate(weights * vec3(painting, bumpCoverage, painting) * opacity);
  roughness = mix(roughness, applyLevels(texture(roughnessMap, uv).r, roughnessLevels), shares.z);
  float metalness = applyLevels(texture(metalnessMap, uv).r, metalnessLevels) * shares.z;

  vec3 normal = normalize(frame * mix(beneath, bump, shares.y));
  hostNormal = frame * beneath;
  wrap = hostScatter;
  glowing = albedo * glow;
  isClipped = isClipped || (solidOnly && shares.x < SOLID) || max3(shares) == 0.0;
  return Shading(albedo, normal, splitLobes(roughness, hostLobes), metalness);
}

#define OWN_LIGHT
void lightSurface(IncidentLight lamp, vec3 normal, PhysicalMaterial material, inout ReflectedLight reflected) {
  relit += luma(lamp.color) * saturate(vec2(dot(hostNormal, lamp.direction), dot(normal, lamp.direction)));
  lightSubsurface(lamp, normal, material, reflected);
}
`,
  // Where the decal has no colour, its normal and its gloss still relight what is beneath.
  blend: /* glsl */ `
  relit += luma(irradiance) + 1e-3;
  float relight = mix(1.0, sqrt(relit.y / relit.x), clarity);
  float brightness = USUAL_BRIGHTNESS * saturate(sqrt(relit.x / 2.0));
  vec3 added = vec3(brightness * saturate(relight - 1.0)) + 0.5 * clarity * shares.z * min(totalSpecular, 1.0);
  gl_FragColor = vec4(mix(added, gl_FragColor.rgb, shares.x), mix(1.0 - saturate(relight), 1.0, shares.x));`,
};
