export const PREAMBLE = /* glsl */ `
precision highp float;
precision highp int;
precision highp sampler2DArray;
precision highp sampler2DShadow;
precision highp usampler2D;
`;

// Joint matrices lie in rows of a float texture: three texels each, one per row of the matrix.
const SKINNING = /* glsl */ `
in vec3 position;
in vec4 joints0, weights0, joints1, weights1;
uniform highp sampler2D jointMatrices;
uniform int influences;
uniform bool posed;
uniform vec3 partOffset;

// Eight values move up by one, which compiles to far less than an index into them.
mat2x4 shifted(mat2x4 values) { return mat2x4(values[0].yzw, values[1], 0.0); }

mat3x4 blendJoints() {
  int count = int(posed) * influences;
  mat3x4 blend = mat3x4(float(count == 0));
  mat2x4 joints = mat2x4(joints0, joints1), weights = mat2x4(weights0, weights1);
  for (int i = 0; i < count; i++) {
    int joint = int(joints[0].x);
    blend += weights[0].x * mat3x4(
      texelFetch(jointMatrices, ivec2(0, joint), 0),
      texelFetch(jointMatrices, ivec2(1, joint), 0),
      texelFetch(jointMatrices, ivec2(2, joint), 0));
    joints = shifted(joints);
    weights = shifted(weights);
  }
  return blend;
}
`;

/** Everything that it passes on is in game space, where the lights are. */
export const SURFACE_VERTEX = /* glsl */ `${PREAMBLE}${SKINNING}
in vec3 normal;
in vec4 tangent;
in vec2 uv;
in float heat;
uniform mat4 gameToClip;
uniform bool veiled;
out vec3 vPosition, vNormal;
out vec4 vTangent;
out vec2 vUv;
out float vHeat;

void main() {
  mat3x4 blend = blendJoints();
  vPosition = vec4(position, 1.0) * blend + partOffset;
  vNormal = vec4(normal, 0.0) * blend;
  vTangent = vec4(vec4(tangent.xyz, 0.0) * blend, tangent.w);
  vUv = uv;
  vHeat = heat;
  gl_Position = mix(gameToClip * vec4(vPosition, 1.0), vec4(2.0, 2.0, 2.0, 1.0), bvec4(veiled));
}
`;

export const DEPTH_VERTEX = /* glsl */ `${PREAMBLE}${SKINNING}
in vec2 uv;
uniform mat4 gameToShadow;
out vec2 vUv;

void main() {
  vUv = uv;
  gl_Position = gameToShadow * vec4(vec4(position, 1.0) * blendJoints() + partOffset, 1.0);
}
`;

/** `cutout` is the UV scale, the alpha threshold (0 for a solid), and 1 to read R, not A. */
export const DEPTH_FRAGMENT = /* glsl */ `${PREAMBLE}
in vec2 vUv;
out vec4 color;
uniform sampler2D cutoutMap;
uniform vec3 cutout;

void main() {
  if (cutout.y > 0.0) {
    vec4 texel = texture(cutoutMap, vUv * cutout.x);
    if (mix(texel.a, texel.r, cutout.z) < cutout.y) discard;
  }
  color = vec4(1.0);
}
`;

/** For one triangle that covers the target. */
export const SCREEN_VERTEX = /* glsl */ `${PREAMBLE}
in vec3 position;
out vec2 vUv;
void main() {
  vUv = position.xy * 0.5 + 0.5;
  gl_Position = vec4(position.xy, 1.0, 1.0);
}
`;
