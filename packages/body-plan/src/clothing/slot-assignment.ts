import { lookup } from '../lookup.js';
import { shortSlotName } from './outfit-slots.js';

/** By outfit slot, the names that belong in it. Of several that match, the first slot wins. */
type NamesBySlot = Readonly<Record<string, readonly string[]>>;

/** How EquipmentEx finds a slot for a record that has one placement slot. */
export interface SlotAssignment {
  /** The game's own items, in the order tried. An item is the game's when its entity is listed. */
  readonly game: {
    readonly records: NamesBySlot;
    /** Pieces of `appearanceName`. The longest wins. */
    readonly appearances: NamesBySlot;
    readonly prices: NamesBySlot;
    readonly entities: NamesBySlot;
  };
  /** Every other item, in the order tried. */
  readonly mods: {
    readonly prices: NamesBySlot;
    readonly areas: Readonly<Record<string, string>>;
  };
}

function equipmentExAssignment(): SlotAssignment {
  const items = (names: string): string[] => names.split(' ').map((name) => `Items.${name}`);
  const numbered = (stem: string, ...numbers: number[]): string[] =>
    numbers.map((number) => `${stem}_${String(number).padStart(2, '0')}_`);
  const prices = {
    Glasses: ['Price.Glasses', 'Price.Visor'],
    Wreath: ['Price.TechFaceClothing'],
    LegsOuter: ['Price.Skirt'],
  };
  // prettier-ignore
  return {
    game: {
      records: {
        Glasses: items('Media_01_Set_Tech Techie_01_Set_Tech'),
        TorsoUnder: items('Media_01_Set_Shirt'),
        TorsoMiddle: items('Corporate_01_Set_FormalJacket Rockerboy_01_Set_Jacket'),
        TorsoAux: items('Media_01_Set_Vest SQ021_Wraiths_Vest Techie_01_Set_Vest'),
        LegsOuter: [
          ...['Cop', 'Media', 'Netrunner', 'Nomad', 'Solo', 'Techie'].map((set) => `Items.${set}_01_Set_Pants`),
          ...items('Q202_Epilogue_Pants Q203_Epilogue_Pants Q204_Epilogue_Pants'),
        ],
      },
      appearances: {
        Glasses: ['f1_tech_01_'],
        Wreath: ['f1_tech_02_'],
        Balaclava: ['h1_balaclava_'],
        TorsoUnder: [...numbered('t1_undershirt', 2, 3), ...numbered('t1_shirt', 1, 2)],
        TorsoInner: ['t1_undershirt_01_', 't1_tshirt_', 't1_formal_', 'set_01_fixer_01_t1_', 't2_dress_01_', 't2_jacket_16_'],
        TorsoMiddle: ['t1_shirt_03_', 't2_dress_', 't2_shirt_', 't2_vest_', 't2_formal_'],
        TorsoAux: numbered('t2_vest', 1, 2, 3, 4, 6, 7, 8, 10, 12, 16),
        LegsOuter: [
          ...numbered('l1_shorts', 3, 4, 5),
          ...numbered('l1_pants', 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14),
          'set_01_fixer_01_l1_',
        ],
        BodyUnder: ['t1_jumpsuit_', 'set_01_netrunner_01_t1_'],
        BodyMiddle: ['t2_jumpsuit_'],
      },
      prices: { Mask: ['Price.Mask'], ...prices },
      entities: {
        Head: ['player_head_item'],
        Mask: ['player_face_item'],
        TorsoInner: ['player_inner_torso_item'],
        TorsoOuter: ['player_outer_torso_item'],
        LegsMiddle: ['player_legs_item'],
        Feet: ['player_feet_item'],
        BodyMiddle: ['player_outfit_item', 'player_outfit_item_ep1'],
      },
    },
    mods: {
      prices,
      areas: {
        Head: 'Head', Face: 'Mask', InnerChest: 'TorsoInner', OuterChest: 'TorsoOuter',
        Legs: 'LegsMiddle', Feet: 'Feet', Outfit: 'BodyOuter',
      },
    },
  };
}

export const SLOT_ASSIGNMENT: SlotAssignment = /* @__PURE__ */ equipmentExAssignment();

/** The fields of a clothing record that decide its outfit slot. */
export interface SlottedRecord {
  /** The record's name. */
  readonly id?: string;
  readonly area: string;
  readonly entityName?: string;
  readonly appearanceName?: string;
  readonly placementSlots?: readonly string[];
  readonly buyPrice?: readonly string[];
}

const slotListing = (table: NamesBySlot, names: readonly string[]): string | undefined =>
  Object.keys(table).find((slot) => table[slot].some((name) => names.includes(name)));

function slotOfLongestPiece(table: NamesBySlot, text: string): string | undefined {
  const [longest] = Object.values(table)
    .flat()
    .filter((piece) => text.includes(piece))
    .sort((a, b) => b.length - a.length);
  return slotListing(table, [longest]);
}

/**
 * A record's EquipmentEx slot. Of several placement slots only the last counts, even if it is no
 * outfit slot. A record with one is assigned a slot.
 */
export function outfitSlotFor(
  record: SlottedRecord,
  { game, mods }: SlotAssignment = SLOT_ASSIGNMENT,
): string | undefined {
  const {
    id = '',
    entityName = '',
    appearanceName = '',
    placementSlots = [],
    buyPrice = [],
  } = record;
  const last = shortSlotName(placementSlots.at(-1) ?? '');
  if (placementSlots.length > 1) return last;
  const byEntity = slotListing(game.entities, [entityName]);
  const asModItem = byEntity
    ? undefined
    : (slotListing(mods.prices, buyPrice) ?? lookup(mods.areas, record.area));
  return (
    asModItem ??
    slotListing(game.records, [id]) ??
    slotOfLongestPiece(game.appearances, appearanceName) ??
    slotListing(game.prices, buyPrice) ??
    byEntity ??
    (placementSlots[0]?.startsWith('OutfitSlots.') ? last : undefined)
  );
}
