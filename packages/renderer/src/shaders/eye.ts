export const EYE = /* glsl */ `
uniform float roughnessScale, irisDepth;

const float IRIS_INSIDE = 0.145, IRIS_OUTSIDE = 0.185;

Shading readEye() {
  // Each eye's UVs lie a whole tile to one side, and its maps are read upside down.
  float iris = 1.0 - saturate((distance(fract(vUv), vec2(0.5)) - IRIS_INSIDE) / (IRIS_OUTSIDE - IRIS_INSIDE));
  // The iris lies below the cornea, so it slides against it as the view turns.
  vec2 sunk = vec2(vUv.x, 1.0 - vUv.y) - iris * irisDepth * (view * frame).xy * vec2(1.0, -1.0);
  vec4 mask = texture(irisMaskMap, sunk);
  vec3 picked = readRamp(irisGradientMap, mask.r).rgb;
  vec3 albedo = mix(texture(albedoMap, sunk).rgb, picked, mask.a);
  vec3 relief = normalize(frame * unpackNormal(texture(normalMap, sunk)));
  float roughness = roughnessScale * texture(roughnessMap, vUv).r;
  float engraved = saturate(0.5 + 0.5 * dot(relief, frame[2]));
  return Shading(albedo * engraved, frame[2], roughness, 0.0);
}
`;
