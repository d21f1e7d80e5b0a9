import type { ReadOptions } from '../read-options.js';
import { controlText } from './control-text.js';

function readLines(bytes: Uint8Array, { file }: ReadOptions): string[] {
  return controlText(bytes, file)
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => line !== '');
}

/** Keeps the first row of each name, whatever its letter case. */
function firstOfEach<Row>(rows: readonly Row[], nameOf: (row: Row) => string): Row[] {
  const seen = new Set<string>();
  return rows.filter((row) => seen.size < seen.add(nameOf(row).toLowerCase()).size);
}

/** The file names in the game's `archive/pc/mod/modlist.txt`. The first wins. */
export function readModlist(bytes: Uint8Array, options: ReadOptions = {}): string[] {
  return firstOfEach(readLines(bytes, options), (name) => name);
}

/** The enabled mods in a Mod Organizer 2 profile's `modlist.txt`. The first wins. */
export function readMo2Modlist(bytes: Uint8Array, options: ReadOptions = {}): string[] {
  const rows = readLines(bytes, options)
    .filter((line) => line[0] !== '#')
    .map((line) => ({ name: line.replace(/^[+*-]\s*/, ''), enabled: !/^[*-]/.test(line) }));
  return firstOfEach(rows, (row) => row.name)
    .filter(({ name, enabled }) => enabled && !/^$|^overwrite$|_separator$/i.test(name))
    .map((row) => row.name);
}
