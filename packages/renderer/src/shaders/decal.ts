import { FRAGMENT_HEAD } from './common.js';
import { LIGHTING } from './light.js';

/**
 * Blended over the frame, which is close to the square-root space where the game blends decals.
 * The `host` uniforms describe the surface beneath, whose lighting the decal takes.
 */
export const DECAL_FRAGMENT = /* glsl */ `#define SUBSURFACE
#define RELIGHT
${FRAGMENT_HEAD}${LIGHTING}
uniform sampler2D diffuseMap, secondaryMaskMap, secondAlphaMap, gradientMap;
uniform sampler2D normalMap, normalAlphaMap, roughnessMap, metalnessMap;
uniform vec3 tint, weights, uvRowU, uvRowV, secondColor;
uniform vec2 gradientTint, roughnessLevels, metalnessLevels;
uniform float contrast, secondaryMaskScale, secondaryMaskInfluence, secondIntensity, glow;
uniform bool recolor, useNormalAlpha, blendNormal;
uniform sampler2D hostNormalMap, hostRoughnessMap;
uniform vec3 hostLobes, hostScatter;
uniform vec2 hostRoughnessLevels;
uniform bool hostSharesUvs;

// Stands in for the colour beneath where a bump brightens it, which blending cannot multiply in.
const float USUAL_BRIGHTNESS = 0.45;

void main() {
  beginSurface();
  vec2 uv = vec2(dot(uvRowU, vec3(vUv, 1.0)), dot(uvRowV, vec3(vUv, 1.0)));
  vec4 diffuse = texture(diffuseMap, uv);
  vec4 second = texture(secondAlphaMap, uv);
  bool recolored = recolor, sharesUvs = hostSharesUvs;
  vec2 gradient = gradientTint;
  vec3 paint = tint;
  vec4 picked = readRamp(gradientMap, pick(recolored, diffuse.r, gradient.x));
  vec3 alphas = sat((vec3(diffuse.a, second.a, picked.a * second.r) - 0.5) * contrast + 0.5);
  float extra = alphas.y * secondIntensity;
  float alpha = mix(alphas.x, 1.0, sat(extra));
  float masked = 1.0 - secondaryMaskInfluence * texture(secondaryMaskMap, uv * secondaryMaskScale).r;
  vec3 painted = pick(gradient.y > 0.0, sat(gradient.y * picked.rgb), paint) * diffuse.rgb;
  vec3 albedo = pick(recolored, paint * picked.rgb, sat(painted + secondColor * extra * (1.0 - diffuse.a)));
  float coverage = pick(recolored, alphas.z, alpha * alpha * masked);

  vec3 beneath = pick(sharesUvs, unpackNormal(texture(hostNormalMap, vUv)), vec3(0.0, 0.0, 1.0));
  // Without shared UVs, a whole map to a pixel reads its last mip, which is its mean.
  float roughness = texture(hostRoughnessMap, mix(gl_FragCoord.xy, vUv, bvec2(sharesUvs))).r;
  roughness = applyLevels(roughness, hostRoughnessLevels);
  vec3 bump = unpackNormal(texture(normalMap, uv));
  float bumpCoverage = pick(useNormalAlpha, texture(normalAlphaMap, uv).r, diffuse.a);
  if (blendNormal) {
    bumpCoverage *= sat(50.0 - 50.0 * bump.z);
    bump = layNormalOn(beneath, bump);
  }
  vec3 shares = sat(weights * vec3(coverage, bumpCoverage, coverage));
  roughness = mix(roughness, applyLevels(texture(roughnessMap, uv).r, roughnessLevels), shares.z);
  float metalness = applyLevels(texture(metalnessMap, uv).r, metalnessLevels) * shares.z;

  vec3 normal = normalize(frame * mix(beneath, bump, shares.y));
  hostNormal = frame * beneath;
  beginLighting();
  Lit lit = gatherLight(Shading(albedo, normal, roughness, metalness, hostLobes, hostScatter));
  vec3 light = albedo * (lit.diffuse * (1.0 - metalness) + glow) + lit.specular;

  // Where the decal has no colour, its normal and its gloss still relight what is beneath.
  relit += luminance(ambientLight(frame[2])) * PI + 1e-3;
  float relight = sqrt(relit.y / relit.x);
  vec3 added = vec3(USUAL_BRIGHTNESS * sat(relight - 1.0)) + 0.5 * shares.z * min(lit.specular, 1.0);
  color = vec4(mix(added, finish(light), shares.x), mix(1.0 - sat(relight), 1.0, shares.x));
}
`;
