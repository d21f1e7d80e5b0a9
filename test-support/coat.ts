import { encodeText } from '@v/formats/internal';
import {
  writeAppearances,
  writeArchive,
  writeEntity,
  writeFactory,
  writeInkAtlas,
  writeLocalization,
  writeMaterial,
  writeMesh,
} from '@v/formats/write';
import { memoryFolder } from '@v/resolver';
import { BODY_MESHES } from '../packages/check/src/game-facts.js';
import { checkMod } from '@v/check';

const SIDES = 24;
const RINGS = 12;
const JOINT_HEIGHTS = {
  female: { Spine3: 1.364, LeftForeArm: 1.286, Head: 1.64 },
  male: { Spine3: 1.334, LeftForeArm: 1.238, Head: 1.64 },
};

/** An open tube around the Z axis. With `squeeze`, its garment support moves it in by that much. */
export function tube({ radius = 0.16, from = 1, to = 1.4, squeeze = undefined, joint = 0 } = {}) {
  const [positions, normals, indices] = [[], [], []];
  for (let ring = 0; ring <= RINGS; ring++) {
    for (let side = 0; side < SIDES; side++) {
      const [x, y] = [Math.cos, Math.sin].map((wave) => wave((2 * Math.PI * side) / SIDES));
      positions.push(radius * x, radius * y, from + ((to - from) * ring) / RINGS);
      normals.push(x, y, 0);
      const [a, b] = [ring * SIDES + side, ring * SIDES + ((side + 1) % SIDES)];
      if (ring < RINGS) indices.push(a, b, b + SIDES, a, b + SIDES, a + SIDES);
    }
  }
  const count = positions.length / 3;
  const first = (value) => Array.from({ length: 4 * count }, (_, at) => (at % 4 ? 0 : value));
  return {
    positions: Float32Array.from(positions),
    normals: Float32Array.from(normals),
    indices: Uint16Array.from(indices),
    skin: {
      influences: 4,
      joints: Uint16Array.from(first(joint)),
      weights: Float32Array.from(first(1)),
    },
    garment: squeeze && {
      offsets: Float32Array.from(normals, (value) => -squeeze * value),
      weights: new Uint8Array(count).fill(255),
      caps: new Uint8Array(count),
    },
    morphs: [],
    lodMask: 1,
    renderInScene: true,
    twoSided: false,
  };
}

export const material = (baseMaterial = 'base\\materials\\cloth.mt', paths = {}) => ({
  kind: 'instance',
  baseMaterial,
  enableMask: false,
  values: Object.fromEntries(
    Object.entries(paths).map(([name, value]) => [name, { type: 'resource', value }]),
  ),
});

/** A mesh still to be written, bound to one gender's skeleton. */
export const mesh = (gender, chunks = [tube({ squeeze: 0.008 })], rest = {}) => ({
  chunks,
  joints: JOINT_HEIGHTS[gender],
  appearances: { red: chunks.map(() => 'red'), blue: chunks.map(() => 'blue') },
  materials: { red: material(), blue: 'coat\\blue.mi' },
  ...rest,
});

export function toMesh({ chunks, joints, appearances }) {
  const bind = (height) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -height, 1];
  return {
    chunks,
    jointNames: Object.keys(joints),
    inverseBindMatrices: Float32Array.from(Object.values(joints).flatMap(bind)),
    appearances: Object.entries(appearances).map(([name, chunkMaterials]) => ({
      name,
      chunkMaterials,
      tags: [],
    })),
  };
}

export const FEMALE = 'coat\\meshes\\coat_pwa_base_body.mesh';
export const MALE = 'coat\\meshes\\coat_pma_base_body.mesh';
export const REFIT = 'coat\\meshes\\coat_pwa_lush.mesh';

/** A sound dynamic item in two colours, with a refit, as data that a test can damage. */
export function coat() {
  const component = {
    name: 't2_coat',
    id: 1002n,
    drawable: {
      geometry: '*coat\\meshes\\coat_p{gender}a_{body}.mesh',
      meshAppearance: '*{variant}',
      skinning: 'root',
    },
  };
  const definition = { name: 'coat_', partsValues: ['coat\\part.ent'], visualTags: [] };
  const root = {
    visualTags: ['DynamicAppearance'],
    appearances: [{ name: 'coat_', appearanceResource: 'coat\\coat.app', appearanceName: '' }],
  };
  const part = { components: [component], visualTags: [] };
  const rows = [{ name: 'coat', path: 'coat\\root.ent' }];
  const definitions = [definition];
  const texts = ['red', 'blue'].map((name) => ({
    secondaryKey: `coat_${name}`,
    femaleVariant: name,
  }));
  const icons = ['red', 'blue'].map((name) => ({ name, rect: [0, 0, 1, 1] }));
  return {
    component,
    drawable: component.drawable,
    definition,
    definitions,
    root,
    part,
    rows,
    texts,
    resources: {
      'coat\\factory.csv': rows,
      'coat\\root.ent': root,
      'coat\\coat.app': { definitions },
      'coat\\part.ent': part,
      'coat\\texts.json': texts,
      'coat\\icons.inkatlas': { texture: 'base\\gameplay\\icons.xbm', parts: icons },
      'coat\\blue.mi': material(),
      [FEMALE]: mesh('female'),
      [MALE]: mesh('male'),
      [REFIT]: mesh('female', undefined, { appearances: {}, materials: {} }),
    },
    xl: `factories:
  - coat\\factory.csv
localization:
  onscreens:
    en-us: coat\\texts.json
resource:
  patch:
    ${FEMALE}:
      - ${REFIT}
`,
    yaml: `Items.coat_$(colour):
  $base: Items.GenericOuterChestClothing
  $instances:
    - { colour: red }
    - { colour: blue }
  entityName: coat
  appearanceName: coat_!$(colour)
  displayName: coat_$(colour)
  placementSlots:
    - !append OutfitSlots.TorsoOuter
  icon:
    atlasResourcePath: coat\\icons.inkatlas
    atlasPartName: $(colour)
`,
    /** More files, by their path in the game's folder. */
    files: {},
    /** Other mods, mounted before it. */
    others: [],
    clipping: false,
  };
}

const WRITERS = {
  csv: writeFactory,
  ent: writeEntity,
  app: writeAppearances,
  json: writeLocalization,
  inkatlas: writeInkAtlas,
  mi: writeMaterial,
  mesh: (draft) =>
    writeMesh(toMesh(draft), {
      ...draft.options,
      materials: new Map(Object.entries(draft.materials)),
    }),
};

const written = (resources) =>
  Object.entries(resources).map(([path, draft]) => [
    path,
    draft instanceof Uint8Array ? draft : WRITERS[path.split('.').at(-1)](draft),
  ]);

export const archive = (resources, options?) => writeArchive(written(resources), options);

const withTexts = (files) =>
  Object.fromEntries(
    Object.entries(files).map(([path, file]) => [
      path,
      typeof file === 'string' ? encodeText(file) : file,
    ]),
  );

/** The mod's files as it is installed. */
export const packed = ({ resources, xl, yaml, files }, options?) =>
  withTexts({
    'archive/pc/mod/coat.archive': archive(resources, options),
    'archive/pc/mod/coat.xl': xl,
    'r6/tweaks/coat.yaml': yaml,
    ...files,
  });

/** The same as a WolvenKit project. */
export const project = ({ resources, xl, yaml }) =>
  withTexts({
    ...Object.fromEntries(
      written(resources).map(([path, bytes]) => [
        `source/archive/${path.replaceAll('\\', '/')}`,
        bytes,
      ]),
    ),
    'source/resources/coat.xl': xl,
    'source/resources/r6/tweaks/coat.yaml': yaml,
  });

export const folder = (name, files) => memoryFolder(name, Object.entries(withTexts(files)));

/** A mod that replaces the feminine body with a tube, whose chunk 2 is the upper abdomen. */
export function bodyMod() {
  const bands = [
    [1.3, 1.4],
    [1.4, 1.5],
    [1.1, 1.3],
    [0.8, 1.1],
  ];
  const chunks = bands.map(([from, to]) => tube({ radius: 0.15, from, to }));
  const skin = mesh('female', chunks, { materials: { red: material(), blue: material() } });
  return folder('body', { 'archive/pc/mod/body.archive': archive({ [BODY_MESHES.female]: skin }) });
}

/** Checks the coat after some changes. */
export function checkCoat(...changes) {
  const mod = coat();
  for (const change of changes) change?.(mod);
  return checkMod(
    { mods: [...mod.others, folder('coat', packed(mod))] },
    { clipping: mod.clipping },
  );
}

/** A change to one of the mod's two texts. */
export const edit = (text, from, to) => (mod) => {
  if (!mod[text].includes(from)) throw new Error(`no "${from}" in the ${text}`);
  mod[text] = mod[text].replace(from, () => to);
};

/** Makes the coat a classic item, with a definition for each gender. */
export function classic(mod) {
  mod.yaml = mod.yaml.replace('coat_!$(colour)', 'coat_');
  mod.root.visualTags = [];
  mod.root.appearances = ['Female', 'Male'].map((gender) => ({
    name: `coat_&${gender}`,
    appearanceResource: 'coat\\coat.app',
    appearanceName: gender,
  }));
  Object.assign(mod.drawable, { geometry: FEMALE, meshAppearance: 'red' });
  const drawable = { ...mod.drawable, geometry: MALE };
  mod.resources['coat\\male.ent'] = { components: [{ ...mod.component, drawable }] };
  mod.definition.name = 'Female';
  mod.definitions.push({ name: 'Male', partsValues: ['coat\\male.ent'] });
}

/** Moves the coat to another area, as `Head`, under that area's prefix. */
export const wornOn = (area, name) => (mod) => {
  mod.yaml = mod.yaml.replace('OuterChest', area).replace(/ {2}placementSlots:\n.*\n/, '');
  mod.component.name = name;
};

/** Gives every one of the coat's meshes the same chunks. */
export const shaped = (make) => (mod) => {
  for (const path of [FEMALE, MALE, REFIT]) {
    const draft = mod.resources[path];
    draft.chunks = [make()].flat();
  }
};

export const onBody = (mod) => Object.assign(mod, { others: [bodyMod()], clipping: true });

export const [XL, YAML, FACTORY, ROOT, APP, PART] = [
  'coat.xl',
  'coat.yaml',
  'factory.csv',
  'root.ent',
  'coat.app',
  'part.ent',
];
