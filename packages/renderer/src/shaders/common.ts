/** Evenly spread over any few neighbouring pixels. */
export const PIXEL_NOISE = /* glsl */ `
float pixelNoise() { return fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715)))); }
`;

export const MATHS = /* glsl */ `${PIXEL_NOISE}
// A choice between values. A software GPU would compile a branch for a ternary, and slowly.
float pick(bool test, float yes, float no) { return mix(no, yes, test); }
vec3 pick(bool test, vec3 yes, vec3 no) { return mix(no, yes, bvec3(test)); }
float luma(vec3 c) { return dot(c, vec3(0.299, 0.587, 0.114)); }
float applyLevels(float value, vec2 levels) { return saturate(value * levels.x + levels.y); }
vec3 overlay(vec3 a, vec3 b, vec3 high) { return mix(2.0 * a * b, 1.0 - 2.0 * (1.0 - a) * (1.0 - b), high); }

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

/** What every surface does before and after it is lit. Directions are in view space. */
export const SURFACE_BASICS = /* glsl */ `
uniform vec4 sectionPlane, nearPlane;
uniform vec2 depthOffset;
uniform bool cut, covered, twoSided, backFaces;
uniform float coverMargin, highlight;

const vec3 HIGHLIGHT = vec3(0.05, 0.5, 1.0);

struct Shading {
  vec3 albedo;
  vec3 normal;
  float roughness;
  float metalness;
};

// A surface may set these as it is read.
float coverage = 1.0;
vec3 glowing = vec3(0.0);
// It is discarded only at the end, because its neighbours' derivatives need it.
bool isClipped;

vec3 view;
// Tangent, bitangent and normal, on the side that the camera sees.
mat3 frame;
float cutEdge;

// How far the fragment is from the nearest plane that clips the picture.
float clearance() {
  float least = dot(nearPlane, vec4(-vViewPosition, 1.0));
  #if NUM_CLIPPING_PLANES > 0
    for (int i = 0; i < NUM_CLIPPING_PLANES; i++) {
      least = min(least, clippingPlanes[i].w - dot(vClipPosition, clippingPlanes[i].xyz));
    }
  #endif
  return least;
}

void beginSurface(vec3 normal) {
  vec3 alongX = dFdx(-vViewPosition), alongY = dFdy(-vViewPosition);
  vec2 uvX = dFdx(vUv), uvY = dFdy(vUv);
  float depth = dot(sectionPlane, vec4(vGamePosition, 1.0)), cutting = float(cut);
  cutEdge = cutting * saturate(3.0 + depth / max(fwidth(depth), 1e-6));
  isClipped = max(cutting * depth, float(covered) * (coverMargin - clearance())) > 0.0;

  view = pick(isOrthographic, vec3(0.0, 0.0, 1.0), normalize(vViewPosition));
  vec3 face = cross(alongX, alongY);
  face *= sign(dot(face, view));
  normal = normalize(pick(dot(normal, normal) > 0.5, normal, face));
  // Without tangents, take the way that u grows, or any way at all without UVs.
  vec3 tangent = (alongX * uvY.y - alongY * uvX.y) * sign(uvX.x * uvY.y - uvY.x * uvX.y);
  tangent = pick(dot(tangent, tangent) < 1e-30, alongX, tangent);
  tangent = pick(dot(vMeshTangent.xyz, vMeshTangent.xyz) < 1e-12, tangent, vMeshTangent.xyz);
  tangent = normalize(tangent - normal * dot(normal, tangent));
  frame = mat3(tangent, cross(normal, tangent) * pick(vMeshTangent.w < 0.0, -1.0, 1.0), normal);
  // A two-sided chunk holds both windings, so only its normals tell which side this is.
  frame[2] = pick(twoSided ? dot(normal, face) < 0.0 : backFaces, -normal, normal);
}

vec3 finishSurface(vec3 light, Shading surface) {
  if (isClipped) discard;
  float facing = saturate(dot(frame[2], view));
  #ifndef BLENDED
    // A section shows the inside of things dim, and their cut edges bright.
    light = pick(backFaces, surface.albedo * (0.12 + 0.22 * facing), light);
    light = mix(light, 0.04 + 1.3 * surface.albedo, cutEdge);
  #endif
  return applyGrade(mix(light, HIGHLIGHT, highlight * (0.25 + 0.6 * pow3(1.0 - facing))));
}
`;
