import type { Mesh } from '@v/formats';
import { part, type PartDesign } from '../assemble/part.js';
import type { Gender } from '../catalogue-types.js';
import { skirt } from '../wardrobe/skirt.js';
import { tShirt } from '../wardrobe/t-shirt.js';
import {
  type DynamicItem,
  genderedMeshes,
  itemMod,
  labelled,
  variantMesh,
} from './dynamic-items.js';
import type { Unpacked } from './mod.js';

const SHIRT: PartDesign = {
  name: 't1_draft_shirt',
  model: tShirt,
  colourways: {
    mustard: ['jersey_mustard', 'knit_ivory', 'print_charcoal'],
    teal: ['jersey_teal', 'knit_charcoal', 'print_ivory'],
  },
};

const SKIRT: PartDesign = {
  name: 'l1_draft_skirt',
  model: skirt,
  weights: (_, give) => give('Hips', 1),
  colourways: {
    teal: ['jersey_teal', 'leather_brown'],
    charcoal: ['jersey_charcoal', 'leather_oxblood'],
  },
};

const meshPath = (noun: string): string => `draft\\meshes\\${noun}_p{gender}a.mesh`;

function withoutSupport(gender: Gender, design: PartDesign): Mesh {
  const mesh = part(gender, design).mesh();
  return { ...mesh, chunks: mesh.chunks.map((chunk) => ({ ...chunk, garment: undefined })) };
}

const item = (noun: string, design: PartDesign, id: bigint) => ({
  name: `draft_${noun}`,
  variants: labelled(Object.keys(design.colourways), `draft ${noun}`),
  parts: { [noun]: { components: [variantMesh(design.name, id, meshPath(noun))], visualTags: [] } },
});

/** Clothes fresh from the modeller: no garment support, no icons, and a skirt on one joint. */
export function draftMod(): Unpacked {
  const items: DynamicItem[] = [
    { ...item('shirt', SHIRT, 2n), base: 'GenericInnerChestClothing', outfitSlot: 'TorsoInner' },
    { ...item('skirt', SKIRT, 4n), base: 'GenericLegClothing', outfitSlot: 'LegsOuter' },
  ];
  const resources = new Map([
    ...genderedMeshes(meshPath('shirt'), (gender) => withoutSupport(gender, SHIRT)),
    ...genderedMeshes(meshPath('skirt'), (gender) => withoutSupport(gender, SKIRT)),
  ]);
  return itemMod({ name: 'draft', folder: 'draft', items, resources });
}
