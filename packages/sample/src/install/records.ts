import type { FlatDraft, RecordDraft } from '@v/formats/write';
import { WARDROBE } from '../catalogue.js';
import type { SampleArea, SampleGarment } from '../catalogue-types.js';
import { sampleItem } from './names.js';
import { titleOf } from './labels.js';

interface AreaRecords {
  /** The record that mods name as their `$base`. */
  readonly base: string;
  readonly slot: string;
  /** Its record in `EquipmentArea`. */
  readonly equipArea: string;
  readonly entityName: string;
  readonly suffixes?: readonly string[];
}

/** The game's own names, so that a real mod can be worn on the sample. */
const AREAS = {
  Outfit: { base: 'Outfit', slot: 'Outfit', equipArea: 'Outfit', entityName: 'player_outfit_item' },
  OuterChest: {
    base: 'GenericOuterChestClothing',
    slot: 'Torso',
    equipArea: 'ChestArmor',
    entityName: 'player_outer_torso_item',
  },
  InnerChest: {
    base: 'GenericInnerChestClothing',
    slot: 'Chest',
    equipArea: 'InnerChest',
    entityName: 'player_inner_torso_item',
    suffixes: ['Partial'],
  },
  Legs: {
    base: 'GenericLegClothing',
    slot: 'Legs',
    equipArea: 'LegArmor',
    entityName: 'player_legs_item',
  },
  Feet: {
    base: 'GenericFootClothing',
    slot: 'Feet',
    equipArea: 'Feet',
    entityName: 'player_feet_item',
  },
  Head: {
    base: 'GenericHeadClothing',
    slot: 'Head',
    equipArea: 'HeadArmor',
    entityName: 'player_head_item',
  },
  Face: {
    base: 'GenericFaceClothing',
    slot: 'Eyes',
    equipArea: 'FaceArmor',
    entityName: 'player_face_item',
  },
} satisfies Record<string, AreaRecords>;

/** Narrower bases that mods also name. The wardrobe's own records stand in for the rest. */
const KIND_BASES: Partial<Record<string, readonly string[]>> = {
  OuterChest: ['Coat', 'Dress', 'Jumpsuit', 'Vest'],
  InnerChest: ['Shirt', 'FormalShirt', 'TankTop'],
  Legs: ['Pants', 'FormalPants', 'Shorts', 'Skirt'],
  Feet: ['CasualShoes', 'FormalShoes'],
  Head: ['Balaclava', 'Hat', 'Helmet', 'Scarf'],
  Face: ['Mask', 'Visor'],
};

/** Garments for which EquipmentEx has a better slot than their area's. */
const OUTFIT_SLOTS = new Map([
  ['Gloves', 'Hands'],
  ['Glasses', 'Glasses'],
  ['Necklace', 'NecklaceShort'],
]);

const ARM_CYBERWARE = [
  { name: 'StrongArms', state: 'strong', holstered: 'Strong', label: 'Gorilla Arms' },
  { name: 'MantisBlades', state: 'mantis', holstered: 'MantisBlade', label: 'Mantis Blades' },
  { name: 'NanoWires', state: 'nanowire', holstered: 'NanoWire', label: 'Monowire' },
  {
    name: 'ProjectileLauncher',
    state: 'launcher',
    holstered: 'ProjectileLauncher',
    label: 'Projectile Launch System',
  },
];

/** One record of the wardrobe: a garment in one colourway. */
export interface SampleItem {
  readonly record: string;
  readonly label: string;
  readonly garment: SampleGarment;
  readonly colourway: string;
  readonly entityName: string;
  readonly appearanceName: string;
}

const entityNameOf = (area: SampleArea): string =>
  area === 'Hands' ? 'player_hands_item' : AREAS[area].entityName;

export const listSampleItems = (): SampleItem[] =>
  WARDROBE.flatMap((garment) =>
    garment.parts.female.appearances.map((colourway, at) => ({
      record:
        colourway === 'basic'
          ? garment.gameRecord!
          : sampleItem(garment.id, at === 0 ? undefined : colourway),
      label: at === 0 ? garment.label : `${garment.label}, ${titleOf(colourway).toLowerCase()}`,
      garment,
      colourway,
      entityName: entityNameOf(garment.area),
      appearanceName: `${garment.id.toLowerCase()}_${colourway}_`,
    })),
  );

/** Every label of a record. Its position, from 1, is its primary key. */
export const recordLabels = (): string[] =>
  [...ARM_CYBERWARE, ...listSampleItems()].map(({ label }) => label);

function clothingFlats(
  area: keyof typeof AREAS | 'Hands',
  outfitSlot?: string,
): Record<string, FlatDraft> {
  const records: AreaRecords | undefined = area === 'Hands' ? undefined : AREAS[area];
  const slots = [
    records && `AttachmentSlots.${records.slot}`,
    outfitSlot && `OutfitSlots.${outfitSlot}`,
  ];
  const suffixes = ['Gender', 'Camera', ...(records?.suffixes ?? [])];
  return {
    entityName: ['CName', records?.entityName ?? ''],
    appearanceName: ['CName', ''],
    appearanceSuffixes: [
      'array:TweakDBID',
      suffixes.map((name) => `itemsFactoryAppearanceSuffix.${name}`),
    ],
    placementSlots: ['array:TweakDBID', slots.flatMap((slot) => slot || [])],
    ...(records && { equipArea: ['TweakDBID', `EquipmentArea.${records.equipArea}`] }),
    visualTags: ['array:CName', []],
    garmentOffset: ['Int32', 0],
  };
}

/** The sample's TweakDB: the generic bases, the wardrobe and the arm cyberware. */
export function sampleRecords(): RecordDraft[] {
  const labels = recordLabels();
  const displayName = (label: string): FlatDraft => [
    'gamedataLocKeyWrapper',
    BigInt(labels.indexOf(label) + 1),
  ];
  const bases = Object.entries(AREAS).flatMap(
    ([area, { base, slot, equipArea }]): RecordDraft[] => [
      ...[base, ...(KIND_BASES[area] ?? [])].map((name) => ({
        name: `Items.${name}`,
        type: 'Clothing',
        flats: clothingFlats(area as keyof typeof AREAS),
      })),
      { name: `AttachmentSlots.${slot}`, type: 'AttachmentSlot' },
      {
        name: `EquipmentArea.${equipArea}`,
        type: 'EquipmentArea',
        flats: { enumName: ['CName', area] },
      },
    ],
  );
  const items = listSampleItems().map(
    ({ record, label, garment, entityName, appearanceName }): RecordDraft => ({
      name: record,
      type: 'Clothing',
      flats: {
        ...clothingFlats(garment.area, OUTFIT_SLOTS.get(garment.id)),
        entityName: ['CName', entityName],
        appearanceName: ['CName', appearanceName],
        displayName: displayName(label),
      },
    }),
  );
  const arms = ARM_CYBERWARE.flatMap(({ name, state, holstered, label }): RecordDraft[] => [
    {
      name: `Items.${name}`,
      type: 'WeaponItem',
      flats: {
        holsteredItem: ['TweakDBID', `Items.${holstered}HolsteredFists`],
        displayName: displayName(label),
      },
    },
    {
      name: `Items.${holstered}HolsteredFists`,
      type: 'Item',
      flats: { appearanceName: ['CName', `holstered_${state}`] },
    },
  ]);
  return [...bases, ...items, ...arms];
}
