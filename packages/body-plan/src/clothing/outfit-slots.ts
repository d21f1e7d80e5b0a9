export interface OutfitSlot {
  readonly offset: number;
  /** The base area that it counts as, for sleeves, hair and feet. */
  readonly area?: string;
}

export type OutfitSlots = Readonly<Record<string, OutfitSlot>>;

function equipmentExSlots(): OutfitSlots {
  // Offsets in thousands. A name that ends in * is a Left and Right pair.
  // prettier-ignore
  const byArea: Record<string, Record<string, number>> = {
    Head: { Balaclava: 160, Head: 310 },
    Face: { Eyes: 130, 'Eye*': 140, Mask: 170, Wreath: 180, Glasses: 190 },
    InnerChest: { BodyUnder: 110, TorsoUnder: 120, BodyInner: 140, TorsoInner: 150 },
    OuterChest: { BodyMiddle: 170, TorsoMiddle: 180, TorsoOuter: 210, TorsoAux: 240, BodyOuter: 300 },
    Legs: { LegsInner: 130, LegsMiddle: 160, LegsOuter: 190 },
    Feet: { Feet: 180 },
    '': {
      'Fingernails*': 100, 'Toenails*': 100, 'Toes*': 120, 'Ear*': 140, 'Thigh*': 140,
      'Knee*': 140, 'Ankle*': 140, 'Wrist*': 160, Hands: 160, 'Hand*': 170, 'Fingers*': 180,
      NecklaceTight: 190, NecklaceShort: 190, NecklaceLong: 190, Neckwear: 200, Waist: 200,
      'Shoulder*': 200, 'Elbow*': 200, Back: 220, 'HandProp*': 310,
    },
  };
  const slots: Record<string, OutfitSlot> = {};
  for (const [area, offsets] of Object.entries(byArea)) {
    for (const [name, thousands] of Object.entries(offsets)) {
      const slot = { offset: thousands * 1000, ...(area && { area }) };
      for (const side of ['Left', 'Right']) slots[name.replace('*', side)] = slot;
    }
  }
  return slots;
}

/** EquipmentEx makes its slots by script, so no file lists them. */
export const OUTFIT_SLOTS: OutfitSlots = /* @__PURE__ */ equipmentExSlots();

export const shortSlotName = (slot: string): string => slot.replace(/^OutfitSlots\./, '');
