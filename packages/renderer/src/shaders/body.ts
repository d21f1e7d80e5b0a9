import { SUBSURFACE_LIGHT } from './direct-light.js';
import { EYE } from './eye.js';
import { HAIR } from './hair.js';
import type { SurfaceShader } from './patch.js';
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
export const BODY: SurfaceShader = {
  declarations: /* glsl */ `
${BORROWING.join('')}${SUBSURFACE_LIGHT}${SKIN}${EYE}${HAIR}
uniform int bodyKind;

Shading readSurface() {
  int kind = bodyKind;
  if (kind == ${BODY_KINDS.hair}) return readHair();
  if (kind == ${BODY_KINDS.eye}) return readEye();
  return readSkin();
}

#define OWN_LIGHT
void lightSurface(IncidentLight lamp, vec3 normal, PhysicalMaterial material, inout ReflectedLight reflected) {
  if (isStrand) reflected.directDiffuse += lightStrand(lamp, material);
  else lightSubsurface(lamp, normal, material, reflected);
}
`,
  // Hair mirrors nothing.
  light: /* glsl */ `outgoingLight -= float(isStrand) * reflectedLight.indirectSpecular;`,
};
