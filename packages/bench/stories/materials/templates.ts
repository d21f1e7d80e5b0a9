import type { MaterialValue } from '@v/formats';
import type { FigureResource } from '@v/rig';
import { sampleItem } from '@v/sample';
import { fileName } from '../../src/ui/index.js';
import {
  amount,
  around,
  code as inCode,
  type Edit,
  editMaterials,
  together,
  SHIRT,
  SKIN,
  GLASSES,
  JEANS,
  literal,
  oneOf,
  type Picture,
  reasons,
} from '../frame/index.js';
import { color, scalar, shown, templateRule } from './template-rule.js';

const FOLDER = 'base\\sample\\materials\\';
const file = (name: string): MaterialValue => ({ type: 'resource', value: FOLDER + name });

const TINTS = {
  pale: [240, 234, 228],
  almond: [142, 104, 78],
  espresso: [88, 58, 44],
  blue: [120, 160, 230],
};

const skinValues = (args: {
  tint: keyof typeof TINTS;
  scale: number;
  pores: number;
}): Record<string, MaterialValue> => ({
  TintColor: color(TINTS[args.tint]),
  TintScale: scalar(args.scale),
  MicroDetailInfluence: scalar(args.pores),
});

export const skin = templateRule({
  statement:
    'Every tone shares one albedo, which `TintColor` multiplies by as much as `TintScale` says. Pores are a small normal map, tiled many times over the skin.',
  template: 'skin',
  owner: 'skin_type_01',
  look: { wear: [SHIRT] },
  framing: [around([0, 0.04, 1.66], 0.17, 0.24)],
  controls: {
    tint: oneOf('TintColor', ['almond', 'espresso', 'pale', 'blue']),
    scale: amount('TintScale', 1),
    pores: amount('MicroDetailInfluence', 0.5, { max: 4, step: 0.1 }),
  },
  values: skinValues,
  edit: (args) =>
    together(...['skin_type_01', SKIN].map((owner) => editMaterials(owner, skinValues(args)))),
  verdict: () =>
    'Both faces read the same textures. Lips and brows darken with the tone, because it multiplies them too.',
  authored: { tint: 'pale', scale: 1, pores: 0.5 },
});

const INKS = { red: [190, 30, 44], navy: [22, 38, 58], white: [245, 245, 240] };

export const decal = templateRule({
  statement:
    'A decal is a second mesh just above the skin, blended over it by its texture’s alpha times `DiffuseAlpha`. It takes the lighting of what lies beneath, so a tattoo reads as ink and not as a sticker.',
  template: 'mesh_decal',
  owner: 'body_tattoo_01',
  look: { choices: { body_tattoo: 'On' } },
  framing: [around([-0.07, 0.03, 1.45], 0.17, 0.17), { azimuth: -12, elevation: 16 }],
  controls: {
    ink: oneOf('DiffuseColor', ['red', 'navy', 'white']),
    alpha: amount('DiffuseAlpha', 0.7, { step: 0.02 }),
  },
  values: ({ ink, alpha }) => ({ DiffuseColor: color(INKS[ink]), DiffuseAlpha: scalar(alpha) }),
  verdict: ({ alpha }) =>
    `The texture gives only the shape. The ink covers ${Math.round(100 * alpha)}% of the skin under it.`,
  authored: { ink: 'navy', alpha: 0.88 },
});

const resourceOf = <Kind extends FigureResource['kind']>({ figure }: Picture, name: string) =>
  figure.resources.get(FOLDER + name) as Extract<FigureResource, { kind: Kind }>;

/** Replaces one decoded file. `code` is what `change` adds to it, as source. */
function editResource<Kind extends FigureResource['kind']>(
  name: string,
  code: string,
  change: (resource: Extract<FigureResource, { kind: Kind }>) => object,
): Edit {
  const path = FOLDER + name;
  return {
    code: `const path = ${literal(path)};
const file = assets.resources.get(path);
const edited = { ...file, key: 'edited', ${code} };
const resources = new Map(assets.resources).set(path, edited);
assets = { ...assets, resources };`,
    apply({ assets }) {
      const resource = assets.resources.get(path) as Extract<FigureResource, { kind: Kind }>;
      const edited = {
        ...resource,
        ...change(resource),
        key: resource.key + code,
      } as FigureResource;
      return { assets: { ...assets, resources: new Map(assets.resources).set(path, edited) } };
    },
  };
}

/** The T-shirt brings the jersey's material along. */
const TOP_LAYERS = {
  teal: { material: `${FOLDER}jersey.mltemplate`, colorScale: 'teal' },
  ivory: { material: `${FOLDER}jersey.mltemplate`, colorScale: 'ivory' },
  denim: { material: `${FOLDER}denim.mltemplate`, colorScale: 'indigo_faded' },
};

export const multilayered = templateRule({
  statement:
    'Most clothes have no texture of their own: an `.mlsetup` stacks up to 20 tiling materials, and an `.mlmask` says where each shows. A layer’s colour is a name that is looked up in its material’s palette.',
  template: 'multilayered',
  owner: JEANS,
  look: { wear: [SHIRT, JEANS] },
  framing: [around([0, 0.03, 0.82], 0.36, 0.5)],
  controls: {
    top: oneOf('Top layer', {
      ivory: 'Jersey, ivory',
      teal: 'Jersey, teal',
      denim: 'Denim, faded indigo',
    }),
    opacity: amount('Top layer’s opacity', 1),
  },
  values: () => ({ MultilayerSetup: file('denim_indigo.mlsetup') }),
  edit({ top, opacity }) {
    const layer = { ...TOP_LAYERS[top], opacity };
    return editResource<'mlsetup'>(
      'denim_indigo.mlsetup',
      `setup: {
  ...file.setup,
  layers: file.setup.layers.with(1, {
    ...file.setup.layers[1],
    material: ${literal(layer.material)},
    colorScale: '${layer.colorScale}', opacity: ${opacity},
  }),
}`,
      ({ setup }) => ({
        setup: { ...setup, layers: setup.layers.with(1, { ...setup.layers[1], ...layer }) },
      }),
    );
  },
  fileTable: (picture) =>
    reasons(
      'The layers of denim_indigo.mlsetup',
      resourceOf<'mlsetup'>(picture, 'denim_indigo.mlsetup').setup.layers,
      {
        Layer: (_, at) => (at === 0 ? 'Base' : 'Top'),
        Material: ({ material }) => inCode(fileName(material)),
        Colour: ({ colorScale }) => inCode(colorScale),
        '#Opacity': ({ opacity }) => opacity,
      },
    ),
  verdict: () =>
    'These jeans have two layers. The top one shows only where its mask lets it: down the thighs and at the lap.',
  authored: { top: 'denim', opacity: 1 },
});

export const metalBase = templateRule({
  statement:
    '`metal_base` is the plain physically based material, and despite its name it serves cloth and plastic too. Each of its maps is scaled and biased by parameters, so one set of textures can give many finishes.',
  template: 'metal_base',
  owner: sampleItem('demo_shirt_hazard'),
  look: { wear: [sampleItem('demo_shirt_hazard'), JEANS] },
  framing: ['chest'],
  controls: { metalness: amount('MetalnessBias', 1), roughness: amount('RoughnessScale', 0.3) },
  values: ({ metalness, roughness }) => ({
    MetalnessBias: scalar(metalness),
    RoughnessScale: scalar(roughness),
  }),
  verdict: () => 'The same striped texture, from matt cotton to polished foil.',
  authored: { metalness: 0, roughness: 1 },
});

const LENSES = { violet: [130, 70, 220], amber: [240, 178, 104], smoke: [70, 70, 76] };

export const glass = templateRule({
  statement:
    'Glass multiplies whatever lies behind it by `TintColor`, and adds reflections on top. It covers nothing, so the fit never hides what is under it.',
  template: 'glass_onesided',
  owner: GLASSES,
  look: { wear: [GLASSES] },
  framing: [around([0, 0.05, 1.685], 0.16, 0.1), { azimuth: -14, elevation: 2 }],
  controls: {
    tint: oneOf('TintColor', ['violet', 'smoke', 'amber']),
    opacity: amount('Opacity', 1),
  },
  values: ({ tint, opacity }) => ({ TintColor: color(LENSES[tint]), Opacity: scalar(opacity) }),
  verdict: () => 'The eyes and the skin stay visible through the lenses, and take their colour.',
  authored: { tint: 'amber', opacity: 1 },
});

export const eye = templateRule({
  statement:
    'The iris is drawn as if it lay below the cornea, at the depth between `EyeParallaxPlane` and the eye’s radius. So it shifts as the camera turns, while the highlight stays on the wet surface.',
  template: 'eye',
  owner: 'eyes_color',
  look: { choices: { eyes_color: 'Green' } },
  framing: [around([-0.029, 0.056, 1.692], 0.04, 0.03), { azimuth: -34, elevation: 2 }],
  controls: {
    plane: amount('EyeParallaxPlane', 6, { min: 4, max: 15.2, step: 0.2, unit: ' mm' }),
    roughness: amount('RoughnessScale', 0.5, { max: 2 }),
  },
  values: ({ plane, roughness }) => ({
    EyeParallaxPlane: scalar(Number((plane / 1000).toFixed(4))),
    RoughnessScale: scalar(roughness),
  }),
  verdict: () =>
    'A lower plane sinks the iris deeper. Seen from the side, it slides away under the cornea.',
  authored: { plane: 13.4, roughness: 0.5 },
});

const DYES = { teal: [24, 134, 142], gold: [222, 190, 110], copper: [168, 84, 40] };

export const hair = templateRule({
  statement:
    'Hair has no colour texture: grey maps say which strand a texel is on and how far along it, and a hair profile turns those into colours. `Strand_Alpha` cuts the cards into strands.',
  template: 'hair',
  owner: 'hair_color1',
  look: { choices: { hair_color1: 'Copper' } },
  framing: [around([0, 0, 1.68], 0.24, 0.27), { azimuth: -50, elevation: 8 }],
  controls: { tips: oneOf('The profile’s tip colour', ['teal', 'gold', 'copper']) },
  values: () => ({ HairProfile: file('hair_copper.hp') }),
  edit({ tips }) {
    const [red, green, blue] = DYES[tips];
    const tip = { position: 1, color: [red, green, blue, 255] as const };
    return editResource<'hair-profile'>(
      'hair_copper.hp',
      `profile: {
  ...file.profile,
  rootToTip: file.profile.rootToTip.with(1, ${literal(tip, 44, '  ')}),
}`,
      ({ profile }) => ({ profile: { ...profile, rootToTip: profile.rootToTip.with(1, tip) } }),
    );
  },
  fileTable: (picture) =>
    reasons(
      'The root-to-tip ramp of hair_copper.hp',
      resourceOf<'hair-profile'>(picture, 'hair_copper.hp').profile.rootToTip,
      {
        '#Position': ({ position }) => position,
        Colour: (stop) => shown(color(stop.color)),
      },
    ),
  verdict: () =>
    'One stop of the root-to-tip ramp has changed, and every strand follows it. No texture differs.',
  authored: { tips: 'copper' },
});
