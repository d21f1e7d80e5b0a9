import type { ReadOptions } from '../read-options.js';
import { readJsonResource } from './json-resource.js';

export const LOCALIZATION_CLASS = 'localizationPersistenceOnScreenEntries';

/** One on-screen text. */
export interface LocalizationEntry {
  /** 0 in mods, which go by `secondaryKey`. */
  readonly primaryKey: bigint;
  readonly secondaryKey: string;
  /** The text for every V, unless there is a `maleVariant`. */
  readonly femaleVariant: string;
  readonly maleVariant: string;
}

/** Reads an `onscreens` localisation file. */
export function readLocalization(
  bytes: Uint8Array,
  options: ReadOptions = {},
): LocalizationEntry[] {
  const entries = readJsonResource(bytes, options, LOCALIZATION_CLASS).objects('entries');
  return entries.map((entry) => ({
    primaryKey: entry.bigint('primaryKey'),
    secondaryKey: entry.string('secondaryKey'),
    femaleVariant: entry.string('femaleVariant'),
    maleVariant: entry.string('maleVariant'),
  }));
}
