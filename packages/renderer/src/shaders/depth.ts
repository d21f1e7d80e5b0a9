// What three.js draws into its shadow maps. Its own depth material knows four influences and no
// hair, and it links a variant for each count of lights.
import { PREAMBLE } from './raw.js';
import { SKINNING } from './skinning.js';

export const DEPTH_VERTEX = /* glsl */ `${PREAMBLE}
#define USE_SKINNING
in vec3 position;
in vec2 uv;
in vec4 skinIndex, skinWeight;
uniform mat4 modelViewMatrix, projectionMatrix;
uniform bool casts, cut;
out vec2 vUv;
#include <skinning_pars_vertex>
${SKINNING}

void main() {
  vUv = uv;
  vec3 transformed = blendBones() * vec4(position, 1.0);
  #include <project_vertex>
  // What a section cuts must not shade what the cut lays open.
  gl_Position = mix(vec4(2.0, 2.0, 2.0, 1.0), gl_Position, bvec4(casts && !cut));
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
