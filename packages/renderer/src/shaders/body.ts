import { FRAGMENT_HEAD } from './common.js';
import { EYE } from './eye.js';
import { HAIR } from './hair.js';
import { LIGHTING } from './light.js';
import { SKIN } from './skin.js';

/** The values of `bodyKind`. */
export const BODY_KINDS = { skin: 0, eye: 1, hair: 2 } as const;

/** With the shadow atlas and the joints, these fill the 16 texture units that many GPUs have. */
export const BODY_MAPS = new Set([SKIN, EYE, HAIR].join().match(/\w+Map\b/g));

/**
 * Every V has skin, eyes and hair, and most of the time to compile each goes on the lighting that
 * they have in common, so one program draws all three.
 */
export const BODY_FRAGMENT = /* glsl */ `#define SUBSURFACE
#define STRANDS
${FRAGMENT_HEAD}${LIGHTING}${SKIN}${EYE}${HAIR}
uniform int bodyKind;

void main() {
  beginSurface();
  vec3 glow = vec3(0.0);
  float opacity = 1.0;
  Shading surface;
  if (bodyKind == ${BODY_KINDS.hair}) surface = readHair(opacity);
  else if (bodyKind == ${BODY_KINDS.eye}) surface = readEye();
  else surface = readSkin(glow);
  color = vec4(finish(shade(surface) + glow), opacity);
}
`;
