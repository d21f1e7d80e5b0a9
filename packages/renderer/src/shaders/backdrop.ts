import { PIXEL_NOISE } from './common.js';
import { PREAMBLE } from './raw.js';

/** A seamless sweep with a pool of light behind the figure, and the shadow at its feet. */
export const BACKDROP_FRAGMENT = /* glsl */ `${PREAMBLE}${PIXEL_NOISE}
in vec2 vUv;
out vec4 color;
// Colours are sRGB, as they go to the screen.
uniform vec3 centreColor, edgeColor, shadowColor;
uniform float opacity, shadowStrength;
uniform mat4 screenToWorld;
uniform sampler2D contactMap;
// The middle of the contact map, the floor's height, and the map's width.
uniform vec4 contactPlace;

void main() {
  vec2 at = vUv * 2.0 - 1.0;
  // The pixel's points on the near and the far plane.
  mat2x4 ends = screenToWorld * mat2x4(at, -1.0, 1.0, at, 1.0, 1.0);
  vec3 from = ends[0].xyz / ends[0].w, ray = ends[1].xyz / ends[1].w - from;
  vec2 onFloor = from.xz + ray.xz * (contactPlace.z - from.y) / min(ray.y, -1e-6);
  float shadow = textureLod(contactMap, (onFloor - contactPlace.xy) / contactPlace.w + 0.5, 0.0).r;
  shadow *= shadowStrength * step(contactPlace.z, from.y) * step(ray.y, 0.0);

  vec2 off = (vUv - vec2(0.5, 0.56)) * vec2(1.15, 1.0);
  vec3 sweep = mix(edgeColor, centreColor, exp(-3.2 * dot(off, off)));
  // A trace of noise keeps the gradient from banding.
  sweep += (pixelNoise() - 0.5) / 255.0;
  color = mix(vec4(sweep, 1.0) * opacity, vec4(shadowColor, 1.0), shadow);
}
`;
