import type { InstallSources, SourceEntry, SourceFile, SourceFolder } from '@v/resolver';
import { withOptions } from '@v/resolver/internal';

export interface DroppedMod {
  readonly kind: 'mod';
  readonly name: string;
  readonly entry: SourceEntry;
  readonly offered?: readonly string[];
  readonly chosen?: readonly string[];
  /** It has no main mod, and none of its options is chosen. */
  readonly needsChoice?: boolean;
  /** The ids of the mods that it is another copy of. */
  readonly replaces?: readonly string[];
}

/** One thing that was dropped on the page. */
export type Dropped =
  | DroppedMod
  | { readonly kind: 'game'; readonly name: string; readonly folder: SourceFolder }
  | { readonly kind: 'save'; readonly name: string; readonly file: SourceFile }
  | { readonly kind: 'loose'; readonly name: string; readonly file: SourceFile };

/** By id, the latest last. */
export type Drops = ReadonlyMap<string, Dropped>;

export const modId = ({ location }: { readonly location: string }): string => `mod/${location}`;

export const looseId = ({ name }: { readonly name: string }): string => `loose/${name}`;

/** There is one game and one save; a mod or mesh replaces the one of its name. */
export function idOf(thing: Dropped): string {
  if (thing.kind === 'mod') return modId(thing.entry);
  return thing.kind === 'loose' ? looseId(thing) : thing.kind;
}

export const changesGame = ({ kind }: Dropped): boolean => kind === 'game' || kind === 'mod';

export const without = (drops: Drops, ids: readonly string[]): Map<string, Dropped> =>
  new Map([...drops].filter(([id]) => !ids.includes(id)));

export function withDrop(drops: Drops, thing: Dropped): Drops {
  const replaces = thing.kind === 'mod' ? (thing.replaces ?? []) : [];
  return without(drops, [idOf(thing), ...replaces]).set(idOf(thing), thing);
}

/** The shared sources with the dropped game in place of theirs, and the dropped mods on top. */
export function layDrops(shared: InstallSources, drops: Drops): InstallSources {
  const things = [...drops.values()];
  const dropped = things.filter((thing) => thing.kind === 'mod');
  const replaced = new Set(dropped.flatMap(({ replaces = [] }) => replaces));
  const mods = [
    ...(shared.mods ?? []).filter((mod) => !replaced.has(modId(mod))),
    ...dropped
      .filter(({ needsChoice }) => !needsChoice)
      .map(({ entry, chosen }) => (chosen?.length ? withOptions(entry, chosen) : entry)),
  ];
  const game = things.find((thing) => thing.kind === 'game')?.folder;
  return game ? { game, mods, unpackTools: shared.unpackTools } : { ...shared, mods };
}
