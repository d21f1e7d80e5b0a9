import {
  defaultUnderwear,
  dress,
  hasChunk,
  maskComponent,
  outfitSlotFor,
  PlanError,
  planV,
  RULES,
  toChunkMask,
} from '@v/body-plan';
import { describe, expect, test } from 'vitest';
import { creator, item, owners } from '@v/test-support/plans';

const worn = (area, ...tags) => ({ id: area, area, tags });
const shown = (clothing) =>
  dress({ gender: 'female', ...clothing }).items.flatMap(({ item: { id }, visible }) =>
    visible ? id : [],
  );

describe('hiding', () => {
  test.each([
    [
      'a tag hides an area',
      [worn('Outfit', 'hide_T1', 'hide_S1'), worn('InnerChest'), worn('Feet'), worn('Legs')],
      ['Outfit', 'Legs'],
    ],
    [
      'a hidden item hides nothing',
      [worn('OuterChest', 'hide_T1'), worn('InnerChest', 'hide_L1'), worn('Legs')],
      ['OuterChest', 'Legs'],
    ],
    ['an item never hides its own area', [worn('OuterChest', 'hide_T2')], ['OuterChest']],
    [
      'the higher area wins a ring',
      [worn('Legs', 'hide_T1'), worn('InnerChest', 'hide_L1')],
      ['InnerChest'],
    ],
    [
      'a ring is settled before what hangs on it',
      [worn('OuterChest'), worn('Head', 'hide_F1', 'hide_T2'), worn('Face', 'hide_H1')],
      ['Head'],
    ],
    [
      'clothes hide underwear',
      [worn('UnderwearTop'), worn('UnderwearBottom'), worn('InnerChest'), worn('Legs')],
      ['InnerChest', 'Legs'],
    ],
    [
      'a jacket alone leaves the top',
      [worn('UnderwearTop'), worn('OuterChest', 'hide_Genitals'), worn('UnderwearBottom')],
      ['OuterChest', 'UnderwearTop'],
    ],
    ['the player hides an item', [{ ...worn('Head'), hidden: true }], []],
    [
      'a saved flag that a tag explains is worked out again',
      [worn('Outfit', 'hide_T2'), worn('OuterChest', 'hide_H1'), { ...worn('Head'), hidden: true }],
      ['Outfit', 'Head'],
    ],
  ])('%s', (_, items, expected) => expect(shown({ items })).toEqual(expected));

  test('hair hides under a hat or a tag, unless the hat forces it', () => {
    const hair = (...items) =>
      owners(planV({ gender: 'female', creator: creator(), items }).parts).includes('hair_color');
    expect([
      hair(),
      hair(worn('Head')),
      hair(worn('Face', 'hide_Hair')),
      hair(worn('Head', 'force_Hair')),
    ]).toEqual([true, false, false, true]);
  });

  test('only the outer chest shortens sleeves', () => {
    const sleeves = (area) => dress({ gender: 'male', items: [worn(area, 'hide_T1part')] }).sleeves;
    expect([sleeves('OuterChest'), sleeves('Legs')]).toEqual(['Part', 'Full']);
  });

  test('the underwear that the game equips', () => {
    expect(defaultUnderwear({ gender: 'female' })).toHaveLength(2);
    expect(defaultUnderwear({ gender: 'male', genitalsChosen: true })).toEqual([
      'Items.Underwear_Basic_01_Bottom',
    ]);
    expect(defaultUnderwear({ gender: 'female', uncensored: true, genitalsChosen: true })).toEqual(
      [],
    );
  });
});

test('a wardrobe set replaces all but underwear and blocked items', () => {
  const items = [
    worn('Outfit'),
    worn('Legs'),
    worn('Feet'),
    worn('Head', 'TransmogBlocked'),
    worn('UnderwearTop'),
  ];
  const wardrobe = [
    { id: 'look', area: 'Legs' },
    { id: 'hat', area: 'Head' },
  ];
  expect(shown({ items, wardrobe })).toEqual(['look', 'Head', 'UnderwearTop']);
});

describe('scores of worn items', () => {
  const scores = (input) => planV({ gender: 'female', ...input }).parts.map(({ score }) => score);

  test('the preset sizes a component only when its part does not', () => {
    const boots = (size) => [
      item('b', 'Feet', 's1_b', { size, presetTags: ['Large'], tags: ['XLarge'] }),
    ];
    expect([scores({ items: boots() }), scores({ items: boots('Tight') })]).toEqual([
      [1050],
      [-950],
    ]);
  });

  test('offsets count in an outfit, or when asked for', () => {
    const items = [item('j', 'OuterChest', 't2_j', { garmentOffset: 5000 })];
    expect(scores({ items })).toEqual([120]);
    expect(scores({ items, garmentOffsets: true })).toEqual([5120]);
    const shirt = item('s', 'InnerChest', 't1_s', {
      outfitSlot: 'OutfitSlots.TorsoAux',
      tags: ['hide_T2'],
    });
    expect(scores({ items: [item('p', 'Legs', 'l1_p')], outfit: [shirt, ...items] })).toEqual([
      5120, 240_070,
    ]);
  });

  test('EquipmentEx has 54 slots, picked by placement, price or area', () => {
    expect(Object.keys(RULES.outfitSlots)).toHaveLength(54);
    expect(
      outfitSlotFor({
        area: 'Legs',
        placementSlots: ['AttachmentSlots.Legs', 'OutfitSlots.Waist'],
      }),
    ).toBe('Waist');
    expect(outfitSlotFor({ area: 'Face', buyPrice: ['Price.Base', 'Price.Visor'] })).toBe(
      'Glasses',
    );
    expect(outfitSlotFor({ area: 'Face', placementSlots: ['AttachmentSlots.Eyes'] })).toBe('Mask');
    const feet = (outfitSlot) =>
      dress({ gender: 'female', outfit: [{ ...worn('Feet'), outfitSlot }] }).feet.state;
    expect([feet('Feet'), feet('AnkleLeft')]).toEqual(['Lifted', 'Flat']);
  });
});

describe('chunk masks', () => {
  const tagged = (...definitionTags) => [{ id: 'i', definitionTags }];

  test('all 64 bits are kept', () => {
    const mask = toChunkMask('18446744073709551614');
    expect(mask).toBe('0xfffffffffffffffe');
    expect([0, 1, 63].map((chunk) => hasChunk(mask, chunk))).toEqual([false, true, true]);
    expect(() => toChunkMask('many')).toThrow(PlanError);
  });

  test('tags reach components by name and by prefix', () => {
    const mask = (name, ...tags) => maskComponent({ name }, tagged(...tags)).chunkMask;
    expect(mask('t0_000_pma_base__full', 'hide_Chest', 'hide_Legs')).toBe('0xffffffffffffff0e');
    expect(mask('heb_000', 'hide_Head')).toBe('0x0000000000000000');
    expect(mask('hh_000', 'hide_Head', 'toString')).toBe('0xffffffffffffffff');
  });

  test('hiding beats showing', () => {
    const heels = { name: 'l0_000_pwa_base__high_heels', chunkMask: '0' };
    expect(maskComponent(heels, tagged('hide_Ankles', 'HighHeels')).chunkMask).toBe(
      toChunkMask(5n),
    );
  });

  test('an appearance by name beats one by prefix, and the outer item wins', () => {
    const sets = (component, meshAppearance) => ({ overrides: [{ component, meshAppearance }] });
    const items = [
      item('boots', 'Feet', 's1_b', { size: 'Large', ...sets('l1_p', 'tucked') }),
      item('shirt', 'InnerChest', 't1_s', sets('l1_p', 'belted')),
      item('coat', 'OuterChest', 't2_c', { size: 'XLarge', ...sets('l1_', 'shaded') }),
      item('pants', 'Legs', 'l1_p'),
    ];
    const pants = planV({ gender: 'male', items }).parts.find(({ owner }) => owner === 'pants');
    expect(pants.meshAppearance).toBe('tucked');
  });
});
