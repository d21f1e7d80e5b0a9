/** The start of a shader that three.js adds nothing to. */
export const PREAMBLE = /* glsl */ `
precision highp float;
precision highp int;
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
