import type { Material } from '@v/formats';
import { describeDecal } from './decal.js';
import {
  describeClearScreen,
  describeDiode,
  describeHologram,
  describeInteractiveLight,
  describeScreen,
  describeSignage,
} from './effects.js';
import { describeGltf } from './gltf.js';
import { describeGlass } from './glass.js';
import { describeEye, describeEyeShell, describeHair } from './head.js';
import { describeMultilayer } from './multilayer.js';
import { Parameters, type Resources } from './parameters.js';
import { describeSkin } from './skin.js';
import { describeMetalBase, describeNeutral } from './standard.js';
import type { Surface } from './surface.js';

interface Family {
  /** The names of its templates. */
  readonly templates: RegExp;
  /** Parameters that give it away when the chain broke before its template. */
  readonly telltales: readonly string[];
  readonly describe: (parameters: Parameters, guessed: boolean) => Surface;
}

/** The first match wins, so the skin's common `Albedo` comes after the eye's own parameters. */
const FAMILIES: readonly Family[] = [
  {
    templates: /^multilayered(_|$)/,
    telltales: ['MultilayerSetup', 'MultilayerMask'],
    describe: describeMultilayer,
  },
  {
    templates: /^mesh_decal(_|$)/,
    telltales: ['DiffuseAlpha', 'SecondaryDiffuseAlpha', 'RoughnessMetalnessAlpha'],
    describe: (parameters, guessed) => describeDecal(parameters, guessed ? 1 : 0),
  },
  { templates: /^eye_shadow(_|$)/, telltales: ['WetnessStrength'], describe: describeEyeShell },
  {
    templates: /^eye(_gradient|_blendable|_gradient_blendable)?$/,
    telltales: ['IrisMask', 'IrisColorGradient', 'IrisSize', 'Blick'],
    describe: describeEye,
  },
  {
    templates: /^hair(_blendable|_hideable)?$/,
    telltales: ['HairProfile', 'Strand_Alpha', 'Strand_ID'],
    describe: describeHair,
  },
  {
    templates: /^skin(_blendable|_morph)?$/,
    telltales: ['Albedo', 'TintColorMask', 'SkinProfile', 'SecondaryAlbedo', 'DetailNormal'],
    describe: describeSkin,
  },
  { templates: /^glass(_|$)/, telltales: ['GlassTint'], describe: describeGlass },
  { templates: /^parallaxscreen_transparent/, telltales: [], describe: describeClearScreen },
  { templates: /^parallaxscreen(_|$)/, telltales: ['ParalaxTexture'], describe: describeScreen },
  { templates: /^hologram(_|$)/, telltales: [], describe: describeHologram },
  { templates: /^device_diode(_|$)/, telltales: ['EmissiveColor1'], describe: describeDiode },
  { templates: /^signages(_|$)/, telltales: ['ColorOneStart'], describe: describeSignage },
  {
    templates: /^lights_interactive$/,
    telltales: ['Zone0EmissiveEV'],
    describe: describeInteractiveLight,
  },
  { templates: /^gltf$/, telltales: [], describe: describeGltf },
  {
    templates: /^metal_base(_|$)/,
    telltales: ['BaseColor', 'BaseColorScale'],
    describe: describeMetalBase,
  },
];

/** The game draws nothing with this template. */
export const isInvisible = ({ template }: Material): boolean =>
  template.toLowerCase() === 'invisible';

export interface DescribedSurface {
  readonly surface: Surface;
  /** The depot paths that it needs and that are not among the resources. Each has a stand-in. */
  readonly missing: readonly string[];
  /**
   * `known`: drawn as its template. `guessed`: drawn as the template that its parameters belong
   * to. `unknown`: drawn as a neutral surface.
   */
  readonly template: 'known' | 'guessed' | 'unknown';
}

/**
 * Interprets a flattened material. It never fails: whatever is absent has a neutral stand-in,
 * which is skin for a material that is `onBody`.
 */
export function describeSurface(
  material: Material,
  resources: Resources,
  onBody = false,
): DescribedSurface {
  const parameters = new Parameters(material, resources);
  const known = FAMILIES.find(({ templates }) => templates.test(material.template.toLowerCase()));
  const family =
    known ?? FAMILIES.find(({ telltales }) => telltales.some((name) => parameters.has(name)));
  const describe = family?.describe ?? (onBody ? describeSkin : describeNeutral);
  return {
    surface: describe(parameters, !known),
    missing: [...parameters.missing],
    template: known ? 'known' : family ? 'guessed' : 'unknown',
  };
}
