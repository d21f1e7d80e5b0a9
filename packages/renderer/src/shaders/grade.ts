/** The values of `grade`. Only the viewer sets it; in a user's scene three.js maps the tones. */
export const GRADES = { none: 0, studio: 1, creator: 2 } as const;

export const GRADE = /* glsl */ `
uniform int grade;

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
