import type { PartDesign } from '../assemble/part.js';
import { part } from '../assemble/part.js';
import { GENDERS, type Resources, writeWithMaterials } from '../install/sample-depot.js';
import type { Feet } from '../mannequin/leg-cage.js';
import { lowerLegs } from '../mannequin/mannequin.js';
import { flats, heels } from '../wardrobe/court-shoes.js';
import {
  type DynamicItem,
  genderedMeshes,
  itemMod,
  type ItemPart,
  labelled,
  variantMesh,
} from './dynamic-items.js';
import type { Unpacked } from './mod.js';

const FOLDER = 'demo_footwear';

const HEELS: PartDesign = {
  name: 's1_demo_heels',
  model: heels,
  colourways: { oxblood: ['leather_oxblood', 'leather_black', 'rubber_black'] },
};
const FLATS: PartDesign = {
  name: 's1_demo_flats',
  model: flats,
  colourways: {
    black: ['leather_black', 'leather_ivory', 'rubber_black'],
    ivory: ['leather_ivory', 'leather_tan', 'rubber_ivory'],
  },
};

/**
 * Footwear for ArchiveXL's feet states. `HighHeels` and `FlatShoes` hide the body's lower legs, so
 * those items bring their own, in V's skin tone. `force_FlatFeet` keeps her bare feet.
 */
export function demoFootwear(): Unpacked {
  const resources: Resources = new Map();

  function shoe(design: PartDesign): ItemPart {
    const path = `${FOLDER}\\meshes\\${design.name}_p{gender}a.mesh`;
    const meshes = genderedMeshes(path, (gender) => part(gender, design).mesh());
    for (const [file, make] of meshes) resources.set(file, make);
    return { components: [variantMesh(design.name, 2n, path)], visualTags: ['Normal'] };
  }

  /** The tags show and mask these components by name, so each gender has its own. */
  function legs(state: string, feet: Feet): ItemPart {
    const components = GENDERS.map((gender, index) => {
      const { component, mesh } = lowerLegs(gender, state, feet);
      const geometry = `${FOLDER}\\meshes\\${component}.mesh`;
      resources.set(geometry, () => writeWithMaterials(mesh()));
      return {
        name: `${component}&gender=${gender === 'female' ? 'w' : 'm'}`,
        id: BigInt(3 + index),
        drawable: { geometry, meshAppearance: '*{skin_color}', skinning: 'root' },
      };
    });
    return { components, visualTags: ['PlayerBodyPart'] };
  }

  const item = (
    noun: string,
    variant: string,
    tag: string,
    parts: DynamicItem['parts'],
  ): DynamicItem => ({
    name: `demo_${noun}`,
    base: 'GenericFootClothing',
    outfitSlot: 'Feet',
    variants: labelled([variant], noun),
    tags: [tag],
    parts,
  });
  const items = [
    item('heels', 'oxblood', 'HighHeels', {
      heels: shoe(HEELS),
      heels_legs: legs('high_heels', 'shod'),
    }),
    item('flats', 'black', 'FlatShoes', {
      flats: shoe(FLATS),
      flats_legs: legs('flat_shoes', 'flat'),
    }),
    item('slippers', 'ivory', 'force_FlatFeet', { slippers: shoe(FLATS) }),
  ];
  return itemMod({ name: FOLDER, folder: FOLDER, items, resources });
}
