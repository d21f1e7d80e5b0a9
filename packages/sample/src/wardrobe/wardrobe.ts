import type { PartDesign } from '../assemble/part.js';
import { ON_HEAD, part } from '../assemble/part.js';
import type { Gender, SampleArea, SampleGarment } from '../catalogue-types.js';
import { cap, glasses, necklace } from './accessories.js';
import { boots, shoes } from './footwear.js';
import { gloves } from './gloves.js';
import { jacket } from './jacket.js';
import { tShirt } from './t-shirt.js';
import { trouserKeys, trousers } from './trousers.js';

/** What the game calls each kind, so that one record name works here and on a real install. */
const GAME_KINDS: Partial<Record<string, string>> = {
  TShirt: 'TShirt',
  Jacket: 'Jacket',
  Trousers: 'Pants',
  Boots: 'Boots',
  Shoes: 'CasualShoes',
  Glasses: 'Glasses',
  Cap: 'Cap',
};

function garment(
  id: string,
  label: string,
  area: SampleArea,
  design: (gender: Gender) => PartDesign,
  tags: readonly string[] = [],
): SampleGarment {
  const parts = { female: part('female', design('female')), male: part('male', design('male')) };
  const gameRecord = GAME_KINDS[id] && `Items.${GAME_KINDS[id]}_01_basic_01`;
  return { id, label, gameRecord, area, tags, parts };
}

/** The sample's clothes, each made for both bodies. */
export const WARDROBE: readonly SampleGarment[] = [
  garment('TShirt', 'T-shirt', 'InnerChest', () => ({
    name: 't1_001_#_tshirt',
    tags: ['Normal'],
    model: tShirt,
    colourways: {
      ivory: ['jersey_ivory', 'knit_charcoal', 'print_teal'],
      mustard: ['jersey_mustard', 'knit_charcoal', 'print_charcoal'],
      teal: ['jersey_teal', 'knit_ivory', 'print_ivory'],
      basic: ['jersey_charcoal', 'knit_charcoal', 'print_ivory'],
    },
  })),
  garment('Jacket', 'Open jacket', 'OuterChest', () => ({
    name: 't2_001_#_jacket',
    tags: ['Normal'],
    model: jacket,
    colourways: {
      oxblood: ['leather_oxblood', 'leather_wine', 'steel', 'thread_black'],
      black: ['leather_black', 'leather_charcoal', 'steel', 'thread_black'],
      tan: ['leather_tan', 'leather_brown', 'brass', 'thread_black'],
      basic: ['leather_charcoal', 'leather_black', 'brass', 'thread_black'],
    },
  })),
  garment('Trousers', 'Jeans', 'Legs', (gender) => ({
    name: 'l1_001_#_trousers',
    tags: ['Normal'],
    model: trousers,
    keys: trouserKeys(gender),
    colourways: {
      indigo: ['denim_indigo', 'thread_mustard', 'leather_brown', 'brass'],
      charcoal: ['denim_charcoal', 'thread_ivory', 'leather_black', 'steel'],
      olive: ['denim_olive', 'thread_black', 'leather_tan', 'brass'],
      basic: ['denim_black', 'thread_black', 'leather_black', 'steel'],
    },
  })),
  garment('Boots', 'High boots', 'Feet', () => ({
    name: 's1_001_#_boots',
    tags: ['Large'],
    model: boots,
    colourways: {
      brown: ['leather_tan', 'leather_brown', 'rubber_black', 'brass'],
      black: ['leather_black', 'leather_charcoal', 'rubber_black', 'steel'],
      basic: ['leather_oxblood', 'leather_wine', 'rubber_black', 'steel'],
    },
  })),
  garment('Shoes', 'Trainers', 'Feet', () => ({
    name: 's1_002_#_shoes',
    tags: ['Normal'],
    model: shoes,
    colourways: {
      teal: ['jersey_teal', 'leather_ivory', 'rubber_ivory'],
      ivory: ['leather_ivory', 'leather_oxblood', 'rubber_ivory'],
      basic: ['jersey_charcoal', 'leather_black', 'rubber_ivory'],
    },
  })),
  garment(
    'Gloves',
    'Gloves',
    'Hands',
    () => ({
      name: 'i1_001_#_gloves',
      tags: ['Normal'],
      model: gloves,
      colourways: {
        black: ['leather_black', 'leather_charcoal'],
        tan: ['leather_tan', 'leather_brown'],
      },
    }),
    ['hide_Nails'],
  ),
  garment('Glasses', 'Glasses', 'Face', () => ({
    name: 'h2_001_#_glasses',
    model: glasses,
    weights: ON_HEAD,
    colourways: {
      amber: ['brass', 'glass_amber'],
      teal: ['steel', 'glass_teal'],
      basic: ['gunmetal', 'glass_amber'],
    },
  })),
  garment('Necklace', 'Necklace', 'Face', () => ({
    name: 'i1_002_#_necklace',
    model: necklace,
    colourways: { brass: ['brass'], steel: ['steel'] },
  })),
  garment(
    'Cap',
    'Knitted cap',
    'Head',
    () => ({
      name: 'h1_001_#_cap',
      model: cap,
      weights: ON_HEAD,
      colourways: {
        mustard: ['knit_mustard', 'knit_mustard'],
        charcoal: ['knit_charcoal', 'knit_charcoal'],
        basic: ['knit_ivory', 'knit_ivory'],
      },
    }),
    ['hide_Hair'],
  ),
];
