/**
 * The record of one of the sample's garments: `Items.Jacket` in its first colourway, and
 * `Items.Jacket_red` in another.
 */
export const sampleItem = (garment: string, colourway?: string): string =>
  colourway === undefined ? `Items.${garment}` : `Items.${garment}_${colourway}`;

/** Records that look good together. */
export const SAMPLE_OUTFIT: readonly string[] = ['TShirt', 'Jacket', 'Trousers', 'Boots'].map(
  (garment) => sampleItem(garment),
);

/** Where the sample's save lies, from its game folder. */
export const SAMPLE_SAVE = 'saves/ManualSave-0/sav.dat';

/** The mods that `sampleMod` makes: two fuller bodies, clothes with no refit, and unfinished ones. */
export const SAMPLE_MODS = ['curvy_body', 'stocky_body', 'playsuit', 'draft'] as const;

export type SampleModName = (typeof SAMPLE_MODS)[number];
