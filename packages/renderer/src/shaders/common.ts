import { PREAMBLE } from './vertex.js';

export const MATHS = /* glsl */ `
#define PI 3.14159265
#define sat(x) clamp(x, 0.0, 1.0)
// A choice between values. A software GPU would compile a branch for a ternary, and slowly.
float pick(bool test, float yes, float no) { return mix(no, yes, test); }
vec3 pick(bool test, vec3 yes, vec3 no) { return mix(no, yes, bvec3(test)); }
float pow5(float x) { float square = x * x; return square * square * x; }
float luminance(vec3 c) { return dot(c, vec3(0.299, 0.587, 0.114)); }
float applyLevels(float value, vec2 levels) { return sat(value * levels.x + levels.y); }
vec3 overlay(vec3 a, vec3 b, vec3 high) { return mix(2.0 * a * b, 1.0 - 2.0 * (1.0 - a) * (1.0 - b), high); }
// Evenly spread over any few neighbouring pixels.
float pixelNoise() { return fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715)))); }

vec4 readRamp(sampler2D ramp, float at) { return textureLod(ramp, vec2(clamp(at, 0.01, 0.99), 0.5), 0.0); }

vec3 rebuildZ(vec2 xy) { return vec3(xy, sqrt(max(1e-4, 1.0 - dot(xy, xy)))); }
vec3 unpackNormal(vec4 texel) { return rebuildZ(texel.rg * 2.0 - 1.0); }
// Reoriented normal mapping: the detail follows the base.
vec3 layNormalOn(vec3 base, vec3 detail) {
  vec3 t = base + vec3(0.0, 0.0, 1.0);
  vec3 u = vec3(-detail.xy, detail.z);
  return normalize(t * dot(t, u) - u * t.z);
}
`;

const DISPLAY = /* glsl */ `
uniform bool toScreen;
uniform bool creatorGrade;
uniform float exposure;

// Keeps colours as authored, and rolls only the highlights off towards white.
vec3 neutralCurve(vec3 c) {
  c *= (c + 0.004) / (c + 0.012);
  const float knee = 0.7;
  float peak = max(max(c.r, c.g), max(c.b, knee));
  float rolled = 1.0 - (1.0 - knee) * (1.0 - knee) / (peak + 1.0 - 2.0 * knee);
  return mix(vec3(rolled), c * rolled / peak, 1.0 / (0.25 * (peak - rolled) + 1.0));
}

// A sigmoid per channel, fitted to what the game's colour table does to greys.
vec3 creatorCurve(vec3 c) {
  vec3 x = pow(max(c, 0.0) / vec3(0.135, 0.157, 0.192), vec3(1.42, 1.33, 1.25));
  return x / (1.0 + x);
}

vec3 encodeSrgb(vec3 c) {
  return mix(c * 12.92, 1.055 * pow(c, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, c));
}

vec3 display(vec3 light) {
  light = max(light * exposure, 0.0);
  return pick(toScreen, pick(creatorGrade, creatorCurve(light), encodeSrgb(neutralCurve(light))), light);
}

// A factor on light, as the factor on what is already in the frame.
vec3 displayFactor(vec3 factor) { return toScreen ? pow(sat(factor), vec3(1.0 / 2.2)) : factor; }
`;

const FRAGMENT_BASICS = /* glsl */ `
in vec3 vPosition, vNormal;
in vec4 vTangent;
in vec2 vUv;
out vec4 color;
uniform vec3 eye;
uniform vec4 sectionPlane;
uniform vec4 nearPlane;
uniform bool cut;
uniform bool covered;
uniform bool twoSided;
uniform bool backFaces;
uniform float highlight;

// How far behind the camera's near plane covered skin begins, so that its cover is never the
// only thing that the plane takes away.
const float COVER_MARGIN = 0.04;
const vec3 HIGHLIGHT = vec3(0.05, 0.5, 1.0);

vec3 view;
// Tangent, bitangent and normal, on the side that the camera sees.
mat3 frame;
bool inside;
// Discarded only at the end, because its neighbours' derivatives need it.
bool clipped;
float cutEdge;

void beginSurface() {
  vec3 alongX = dFdx(vPosition), alongY = dFdy(vPosition);
  vec2 uvX = dFdx(vUv), uvY = dFdy(vUv);
  float depth = dot(sectionPlane, vec4(vPosition, 1.0));
  float cutting = float(cut), tooNear = COVER_MARGIN - dot(nearPlane, vec4(vPosition, 1.0));
  cutEdge = cutting * sat(3.0 + depth / max(fwidth(depth), 1e-6));
  clipped = max(cutting * depth, float(covered) * tooNear) > 0.0;

  view = normalize(eye - vPosition);
  vec3 face = cross(alongX, alongY);
  face *= sign(dot(face, view));
  vec3 normal = normalize(pick(dot(vNormal, vNormal) > 1e-8, vNormal, face));
  // Without tangents, take the way that u grows, or any way at all without UVs.
  vec3 tangent = (alongX * uvY.y - alongY * uvX.y) * sign(uvX.x * uvY.y - uvY.x * uvX.y);
  tangent = pick(dot(tangent, tangent) < 1e-30, alongX, tangent);
  tangent = pick(dot(vTangent.xyz, vTangent.xyz) < 1e-8, tangent, vTangent.xyz);
  tangent = normalize(tangent - normal * dot(normal, tangent));
  frame = mat3(tangent, cross(normal, tangent) * pick(vTangent.w < 0.0, -1.0, 1.0), normal);
  // A two-sided chunk holds both windings, so only its normals tell which side this is.
  inside = twoSided ? dot(normal, face) < 0.0 : backFaces || !gl_FrontFacing;
  frame[2] = pick(inside, -normal, normal);
}

vec3 finish(vec3 light) {
  if (clipped) discard;
  float rim = 1.0 - sat(dot(frame[2], view));
  light = mix(light, HIGHLIGHT, highlight * (0.25 + 0.6 * rim * rim * rim));
  return display(light);
}
`;

/** The start of every surface's fragment shader. */
export const FRAGMENT_HEAD = PREAMBLE + MATHS + DISPLAY + FRAGMENT_BASICS;
