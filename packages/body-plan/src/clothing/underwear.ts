import type { Gender } from '../gender.js';

/**
 * The underwear records that the game equips by itself. They are clothing; in a plan without
 * them, the censorship cover stands in.
 */
export function defaultUnderwear(v: {
  readonly gender: Gender;
  readonly uncensored?: boolean;
  readonly genitalsChosen?: boolean;
}): string[] {
  const records: string[] = [];
  if (v.gender === 'female' && !v.uncensored) records.push('Items.Underwear_Basic_01_Top');
  if (!v.uncensored || !v.genitalsChosen) records.push('Items.Underwear_Basic_01_Bottom');
  return records;
}
