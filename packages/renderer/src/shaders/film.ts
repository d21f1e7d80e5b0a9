import type { SurfaceShader } from './patch.js';

const DECLARATIONS = /* glsl */ `
uniform bool eyeShell, toScreen;
uniform sampler2D tintMap, maskMap, roughnessMap, normalMap;
uniform vec3 tintColor, reflection;
uniform vec2 roughnessBias;
uniform float glassOpacity, dirtOpacity, fresnelBias, normalStrength;
uniform float intensity, exponent, shadeLevel, wetRoughness, wetStrength;

// What passes through, the reflectance face on, and a factor on the reflections.
vec3 through;
float f0;
vec3 gain;

Shading readSurface() {
  vec4 mask = texture(maskMap, vUv);
  vec3 normal = unpackNormal(texture(normalMap, vUv));
  normal = normalize(frame * vec3(normal.xy * normalStrength, normal.z));
  float rough = texture(roughnessMap, vUv).r;

  float dirt = saturate(dirtOpacity * mask.a);
  vec3 tint = texture(tintMap, vUv).rgb * tintColor;
  float power = 0.5 + saturate(fresnelBias) + 2.5 * saturate(fresnelBias - 1.0);
  float grazing = pow(max(saturate(1.25 * (1.0 - saturate(dot(normal, view)))), 1e-5), power);
  through = mix(vec3(1.0), (1.0 - dirt) * mix(tint, 0.75 * tint * sqrt(tint), grazing), glassOpacity);
  f0 = mix(0.25 - 0.17 * saturate(fresnelBias) - 0.04 * saturate(fresnelBias - 1.0), 0.04, dirt);
  float roughness = mix(saturate(rough + roughnessBias.x), saturate(rough + roughnessBias.y), dirt);
  gain = mix(reflection * glassOpacity, vec3(1.0), dirt);
  if (eyeShell) {
    through = vec3(mix(1.0, shadeLevel, saturate(intensity * pow(max(mask.r, 1e-5), exponent))));
    f0 = 0.04;
    dirt = 0.0;
    roughness = wetRoughness * mask.g;
    gain = vec3(0.25 * wetStrength * mask.b);
  }
  return Shading(mask.rgb * dirt, normal, roughness, 0.0);
}
`;

/**
 * Thin see-through surfaces, glass and the eye's wet shell, are drawn twice. This multiplies the
 * frame per channel by what passes through.
 */
export const TRANSMIT: SurfaceShader = {
  declarations: DECLARATIONS,
  unlit: true,
  blend: /* glsl */ `
  through = mix(vec3(1.0), saturate(through), clarity * opacity);
  gl_FragColor = vec4(pick(toScreen, pow(through, vec3(1.0 / 2.2)), through), 1.0 - luma(through));`,
};

/** Then this adds their reflections and their dirt. */
export const FILM: SurfaceShader = {
  declarations: DECLARATIONS,
  material: /* glsl */ `material.specularColor = material.specularColorBlended = vec3(f0);`,
  light: /* glsl */ `outgoingLight = (totalSpecular * gain + totalDiffuse) * opacity;`,
  blend: /* glsl */ `gl_FragColor = vec4(gl_FragColor.rgb - fogged, 0.0);`,
};
