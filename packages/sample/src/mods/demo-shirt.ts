import type { MaterialInstance, Mesh } from '@v/formats';
import { writeMaterialResource, writeMesh } from '@v/formats/write';
import { WARDROBE } from '../catalogue.js';
import { templatePath } from '../install/templates.js';
import { GENDERS, type Resources } from '../install/sample-depot.js';
import { itemMod, labelled, variantMesh } from './dynamic-items.js';
import type { Unpacked } from './mod.js';

type Colour = readonly [number, number, number];

/** Each variant's two stripes. */
const VARIANTS = {
  sailor: [
    [236, 232, 222],
    [30, 48, 92],
  ],
  hazard: [
    [240, 200, 30],
    [28, 28, 30],
  ],
  candy: [
    [244, 238, 232],
    [200, 44, 62],
  ],
} satisfies Record<string, [Colour, Colour]>;
/** What the second archive puts in place of one variant's texture. */
const RECOLOURED_CANDY: [Colour, Colour] = [
  [244, 238, 232],
  [36, 160, 132],
];
const TEXTURE_SIZE = 256;
const STRIPE_ROWS = 4;
/** How much looser the refit is, in metres. */
const REFIT_EASE = 0.012;

const texturePath = (variant: string): string => `demo\\textures\\${variant}.xbm`;
const meshPath = (gender: string, body: string): string =>
  `demo\\meshes\\shirt_p${gender}a_${body}.mesh`;

function stripes(colours: readonly Colour[]): Uint8Array {
  const pixels = new Uint8Array(TEXTURE_SIZE * TEXTURE_SIZE * 4);
  const words = colours.map(
    ([red, green, blue]) => red | (green << 8) | (blue << 16) | (0xff << 24),
  );
  for (let row = 0; row < TEXTURE_SIZE; row++) {
    new Int32Array(pixels.buffer).fill(
      words[Math.floor(row / STRIPE_ROWS) % 2],
      row * TEXTURE_SIZE,
      (row + 1) * TEXTURE_SIZE,
    );
  }
  const texture = {
    format: 'rgba8',
    width: TEXTURE_SIZE,
    height: TEXTURE_SIZE,
    isGamma: true,
    mips: [pixels],
  } as const;
  return writeMaterialResource({ kind: 'texture', texture });
}

/** The shirt with UVs that run up V, so that stripes stay level across its seams. */
function levelled(mesh: Mesh, ease = 0): Mesh {
  const chunks = mesh.chunks.map((chunk) => ({
    ...chunk,
    positions: chunk.positions.map((value, at) => value + ease * chunk.normals[at]),
    uvs: Float32Array.from(
      { length: (chunk.positions.length / 3) * 2 },
      (_, at) => chunk.positions[(at >> 1) * 3 + (at % 2) * 2] - (at % 2),
    ),
  }));
  return { ...mesh, chunks };
}

/** One material template serves every variant, and only the first appearance lists its chunks. */
function writeShirt(mesh: Mesh): Uint8Array {
  const appearances = Object.keys(VARIANTS).map((name, at) => ({
    name,
    chunkMaterials: at === 0 ? mesh.chunks.map(() => `${name}@stripes`) : [],
    tags: [],
  }));
  const material: MaterialInstance = {
    kind: 'instance',
    baseMaterial: templatePath('metal_base'),
    enableMask: false,
    values: { BaseColor: { type: 'resource', value: `*${texturePath('{material}')}` } },
  };
  return writeMesh({ ...mesh, appearances }, { materials: new Map([['@stripes', material]]) });
}

/**
 * A dynamic item as modders ship one: three variants, a refit for one body that gets its materials
 * from a patch, a gender that falls back to the base body, and a recolour that wins by its name.
 */
export function demoShirt(): Unpacked {
  const { parts } = WARDROBE.find(({ id }) => id === 'TShirt')!;
  const resources: Resources = new Map();
  for (const [name, colours] of Object.entries(VARIANTS))
    resources.set(texturePath(name), stripes(colours));
  for (const gender of GENDERS) {
    resources.set(meshPath(gender === 'female' ? 'w' : 'm', 'base_body'), () =>
      writeShirt(levelled(parts[gender].mesh())),
    );
  }
  resources.set(meshPath('w', 'broad'), () =>
    writeMesh({ ...levelled(parts.female.mesh(), REFIT_EASE), appearances: [] }),
  );

  const components = [variantMesh('t1_demo_shirt', 2n, meshPath('{gender}', '{body}'))];
  const item = {
    name: 'demo_shirt',
    base: 'GenericInnerChestClothing',
    outfitSlot: 'TorsoUnder',
    variants: labelled(Object.keys(VARIANTS), 'shirt'),
    parts: { shirt: { components, visualTags: parts.female.tags } },
  };
  const xl = `player:
  bodyTypes: [Broad]
resource:
  patch:
    ${meshPath('w', 'base_body')}:
      - ${meshPath('w', 'broad')}
`;
  const { archives, texts } = itemMod({
    name: 'demo_shirt',
    folder: 'demo',
    items: [item],
    resources,
    xl,
  });
  const recolour: Resources = new Map([[texturePath('candy'), stripes(RECOLOURED_CANDY)]]);
  return { archives: { ...archives, 'archive/pc/mod/!demo_recolour.archive': recolour }, texts };
}
