import type { TweakRecord } from '../tweaks/tweaks.js';
import { groupBy } from './collections.js';

/** The records that clothing mods build on, with the slot that each gives. */
export const GENERIC_BASES: ReadonlyMap<string, string> = new Map([
  ['Items.GenericHeadClothing', 'Head'],
  ['Items.GenericFaceClothing', 'Eyes'],
  ['Items.GenericOuterChestClothing', 'Torso'],
  ['Items.GenericInnerChestClothing', 'Chest'],
  ['Items.GenericLegClothing', 'Legs'],
  ['Items.GenericFootClothing', 'Feet'],
  ['Items.Outfit', 'Outfit'],
]);

/** A base that leaves its label, or the end of its appearance, to its clones is only a template. */
function isTemplate(record: TweakRecord, clones: readonly TweakRecord[]): boolean {
  const appearance = record.get('appearanceName', 'name') ?? '';
  const completesIt = (clone: TweakRecord): boolean => {
    const own = clone.get('appearanceName', 'name') ?? '';
    return own !== appearance && own.startsWith(appearance) && !/!./.test(appearance);
  };
  return clones.length > 0 && (!record.get('displayName', 'locKey') || clones.every(completesIt));
}

function namesLook(record: TweakRecord): boolean {
  const appearance = record.get('appearanceName', 'name') ?? '';
  if (GENERIC_BASES.has(record.base?.name ?? ''))
    return !!(appearance || record.get('entityName', 'name'));
  // With no game, any item passes for clothing, but weapons and props set these fields otherwise.
  return !!appearance && appearance !== 'default' && !record.get('appearanceResourceName', 'name');
}

/** The records that a player can put on, as far as these records tell. */
export function wearableRecords(records: readonly TweakRecord[]): TweakRecord[] {
  const clones = groupBy(records, ({ base }) => base?.id);
  return records.filter(
    (record) => namesLook(record) && !isTemplate(record, clones.get(record.id) ?? []),
  );
}
