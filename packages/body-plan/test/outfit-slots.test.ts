import { outfitSlotFor } from '@v/body-plan';
import { expect, test } from 'vitest';

const legs = { area: 'Legs', entityName: 'player_legs_item' };
const torso = { area: 'OuterChest', entityName: 'player_outer_torso_item' };

test.each([
  [
    'its record',
    { ...torso, id: 'Items.Media_01_Set_Vest', appearanceName: 't2_dress_02_' },
    'TorsoAux',
  ],
  [
    'the longest piece of its appearance',
    { ...torso, appearanceName: 't2_vest_01_basic_' },
    'TorsoAux',
  ],
  ['a shorter piece', { ...torso, appearanceName: 't2_vest_05_basic_' }, 'TorsoMiddle'],
  [
    'its price',
    { ...legs, appearanceName: 'l1_skirt_01_', buyPrice: ['Price.Skirt'] },
    'LegsOuter',
  ],
  ['its entity', { ...legs, appearanceName: 'l1_pants_01_' }, 'LegsMiddle'],
  [
    "its area, when it is a mod's",
    { area: 'Outfit', entityName: 'mine', appearanceName: 't2_vest_01_' },
    'BodyOuter',
  ],
  [
    'its last placement slot',
    {
      ...legs,
      placementSlots: ['AttachmentSlots.Legs', 'OutfitSlots.Feet', 'OutfitSlots.LegsInner'],
    },
    'LegsInner',
  ],
])('an item gets its slot by %s', (_, record, slot) => {
  expect(outfitSlotFor(record)).toBe(slot);
});
