import { FRAGMENT_HEAD } from './common.js';
import { EYE } from './eye.js';
import { HAIR } from './hair.js';
import { LIGHTING } from './light.js';
import { SKIN } from './skin.js';

/** The values of `bodyKind`. */
export const BODY_KINDS = { skin: 0, eye: 1, hair: 2 } as const;

/** The program's samplers are the skin's. */
export const BODY_MAPS = new Set(SKIN.match(/\w+Map\b/g));

/** Eyes and hair read their own maps through these, since many GPUs have only 16 texture units. */
export const BORROWED_MAPS: Readonly<Record<string, string>> = {
  irisMaskMap: 'tintMaskMap',
  irisGradientMap: 'secondaryAlbedoMap',
  alphaMap: 'tintMaskMap',
  strandIdMap: 'roughnessMap',
  strandGradientMap: 'emissiveMap',
  idRampMap: 'albedoMap',
  rootToTipRampMap: 'secondaryAlbedoMap',
};

const BORROWING = Object.entries(BORROWED_MAPS).map(
  ([name, lender]) => `#define ${name} ${lender}\n`,
);

/**
 * Every V has skin, eyes and hair, and most of the time to compile each goes on the lighting that
 * they have in common, so one program draws all three.
 */
export const BODY_FRAGMENT = /* glsl */ `#define SUBSURFACE
#define STRANDS
${BORROWING.join('')}${FRAGMENT_HEAD}${LIGHTING}${SKIN}${EYE}${HAIR}
uniform int bodyKind;

void main() {
  beginSurface();
  vec3 glow = vec3(0.0);
  float opacity = 1.0;
  Shading surface;
  int kind = bodyKind;
  if (kind == ${BODY_KINDS.hair}) surface = readHair(opacity);
  else if (kind == ${BODY_KINDS.eye}) surface = readEye();
  else surface = readSkin(glow);
  color = vec4(finish(shade(surface) + glow), opacity);
}
`;
