import { type Gender, requireGender } from '../gender.js';

/** Record names. */
export interface Underwear {
  readonly top: string;
  readonly bottom: string;
}

export const UNDERWEAR: Underwear = {
  top: 'Items.Underwear_Basic_01_Top',
  bottom: 'Items.Underwear_Basic_01_Bottom',
};

/**
 * The underwear records that the game equips by itself. They are clothing; in a plan without
 * them, the censorship cover stands in.
 */
export function defaultUnderwear(
  v: {
    readonly gender: Gender;
    readonly uncensored?: boolean;
    readonly genitalsChosen?: boolean;
  },
  { top, bottom }: Underwear = UNDERWEAR,
): string[] {
  requireGender(v.gender);
  const records: string[] = [];
  if (v.gender === 'female' && !v.uncensored) records.push(top);
  if (!v.uncensored || !v.genitalsChosen) records.push(bottom);
  return records;
}
