import { part, type PartDesign } from '../assemble/part.js';
import { playsuit } from '../wardrobe/playsuit.js';
import { genderedMeshes, itemMod, labelled, variantMesh } from './dynamic-items.js';
import type { Unpacked } from './mod.js';

const PLAYSUIT: PartDesign = {
  name: 't1_playsuit',
  model: playsuit,
  colourways: {
    teal: ['jersey_teal', 'leather_ivory', 'brass'],
    mustard: ['jersey_mustard', 'leather_black', 'steel'],
  },
};

const meshPath = (body: string): string => `playsuit\\meshes\\playsuit_p{gender}a_${body}.mesh`;

/** A dynamic item whose mesh path has `{body}`, with a mesh for the game's own bodies only. */
export function playsuitMod(): Unpacked {
  const resources = genderedMeshes(meshPath('base_body'), (gender) =>
    part(gender, PLAYSUIT).mesh(),
  );
  const components = [variantMesh(PLAYSUIT.name, 2n, meshPath('{body}'))];
  const item = {
    name: 'playsuit',
    base: 'GenericInnerChestClothing',
    outfitSlot: 'BodyInner',
    variants: labelled(Object.keys(PLAYSUIT.colourways), 'playsuit'),
    parts: { playsuit: { components, visualTags: ['Normal'] } },
  };
  return itemMod({ name: 'playsuit', folder: 'playsuit', items: [item], resources });
}
