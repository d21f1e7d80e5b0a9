export interface Area {
  readonly name: string;
  /** The tags that hide it. */
  readonly hiddenBy: readonly string[];
  /** For underwear: the area whose visible item hides it. */
  readonly under?: string;
}

/** The area of clothing that belongs in none of the game's, such as gloves. */
export const OTHER_AREA = 'Other';

/** The clothing areas. Of items that hide each other, the one listed first stays. */
export const AREAS: readonly Area[] = [
  { name: 'Outfit', hiddenBy: [] },
  { name: 'OuterChest', hiddenBy: ['hide_T2'] },
  { name: 'InnerChest', hiddenBy: ['hide_T1'] },
  { name: 'Legs', hiddenBy: ['hide_L1'] },
  { name: 'Feet', hiddenBy: ['hide_S1'] },
  { name: 'Head', hiddenBy: ['hide_H1'] },
  { name: 'Face', hiddenBy: ['hide_F1'] },
  { name: 'UnderwearTop', hiddenBy: ['hide_T1'], under: 'InnerChest' },
  { name: 'UnderwearBottom', hiddenBy: ['hide_L1', 'hide_Genitals'], under: 'Legs' },
];
