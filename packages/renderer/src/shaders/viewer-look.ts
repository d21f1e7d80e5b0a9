// What the viewer adds to three.js's light. In a user's scene these uniforms are zero, and add nothing.

/** The values of `grade`. */
export const GRADES = { none: 0, studio: 1, creator: 2 } as const;

export const VIEWER_LOOK = /* glsl */ `
uniform int grade;
uniform float softboxes;

// A tall softbox on either side of the camera, for glossy things to mirror. An environment map
// would do the same, but costs a fifth of the first frame in a software renderer.
float mirrorSoftboxes(vec3 way, float roughness) {
  float blur = 0.06 + 1.2 * roughness * roughness;
  vec3 outside = abs(way.xxy - vec3(-0.62, 0.8, 0.2)) - vec3(0.16, 0.07, 0.55);
  vec3 inside = 1.0 - smoothstep(-blur, blur, outside);
  return softboxes * (inside.x + 0.6 * inside.y) * inside.z * 0.2 / (0.14 + blur);
}

// Rolls only the highlights off towards white. three.js's neutral curve would crush dark cloth.
vec3 studioCurve(vec3 c) {
  c *= (c + 0.004) / (c + 0.012);
  const float knee = 0.7;
  float peak = max(max3(c), knee);
  float rolled = 1.0 - (1.0 - knee) * (1.0 - knee) / (peak + 1.0 - 2.0 * knee);
  return mix(vec3(rolled), c * rolled / peak, 1.0 / (0.25 * (peak - rolled) + 1.0));
}

// A sigmoid per channel, fitted to what the game's colour table does to greys.
vec3 creatorCurve(vec3 c) {
  vec3 x = pow(c / vec3(0.135, 0.157, 0.192), vec3(1.42, 1.33, 1.25));
  return pow(x / (1.0 + x), vec3(2.2));
}

vec3 applyGrade(vec3 light) {
  int chosen = grade;
  light = max(light, 0.0);
  return pick(chosen == ${GRADES.creator}, creatorCurve(light), pick(chosen == ${GRADES.studio}, studioCurve(light), light));
}
`;
