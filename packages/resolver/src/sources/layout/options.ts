// A download may offer options: folders side by side, or the choices of a FOMOD installer.
import { listed } from '@v/body-plan/internal';
import type { SourceEntry, SourceFolder } from '../files.js';
import { InstallError } from '../install-error.js';

/** Stands between a download and each of its options, as in `coat.zip#Red#Long sleeves`. */
export const OPTION_MARK = '#';
const MOST_NAMED = 40;

/** A download or folder with options chosen. Only mounting can list it. */
export interface ModWithOptions extends SourceFolder {
  readonly mod: SourceEntry;
  readonly chosen: readonly string[];
}

/** A mod to mount with these options, named as an `InstallError`'s `options` name them. */
export function withOptions(mod: SourceEntry, chosen: readonly string[]): SourceEntry {
  const name = [mod.name, ...chosen].join(OPTION_MARK);
  const { location } = mod;
  const entry: ModWithOptions = {
    kind: 'folder',
    name,
    location,
    mod,
    chosen,
    list: async () => [],
  };
  return entry;
}

export function optionsOf(entry: SourceEntry): Pick<ModWithOptions, 'mod' | 'chosen'> {
  return 'chosen' in entry ? (entry as ModWithOptions) : { mod: entry, chosen: [] };
}

export const listOptions = (names: readonly string[]): string =>
  listed(
    names.map((name) => `"${name}"`),
    MOST_NAMED,
  );

export const howToChoose = (mod: SourceEntry, names: readonly string[]): string =>
  `name each one wanted after a ${OPTION_MARK}, as in "${mod.name}${OPTION_MARK}${names[0]}"`;

export function optionError(
  mod: SourceEntry,
  fault: string,
  names: readonly string[],
): InstallError {
  const offer = names.length ? `${listOptions(names)}; ${howToChoose(mod, names)}` : 'none';
  return new InstallError('choose-option', mod.location, `${fault}: ${offer}`, names);
}

const plain = (name: string): string => name.trim().normalize().replaceAll('\\', '/').toUpperCase();

/** The options that were typed, in any letter case. A last part will do where no other has it. */
export function matchOptions<Option extends { readonly name: string }>(
  mod: SourceEntry,
  chosen: readonly string[],
  options: readonly Option[],
): Option[] {
  function find(typed: string): Option | undefined {
    const wanted = plain(typed).replace(/\/$/, '');
    const ending = options.filter(({ name }) => plain(name).endsWith(`/${wanted}`));
    const exact = options.find(({ name }) => plain(name) === wanted);
    return exact ?? (ending.length === 1 ? ending[0] : undefined);
  }
  if (chosen.length === 0) return [];
  // A name may hold the mark itself, as "Style #2" does, so the longest match wins.
  for (let count = chosen.length; count > 0; count--) {
    const found = find(chosen.slice(0, count).join(OPTION_MARK));
    if (found) return [found, ...matchOptions(mod, chosen.slice(count), options)];
  }
  const names = options.map(({ name }) => name);
  throw optionError(mod, `"${chosen[0]}" is not one of its options, which are`, names);
}
