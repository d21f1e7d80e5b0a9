// Views of a mod's files, moved to where an installer would put them.
import type { SourceEntry, SourceFolder } from '../files.js';
import type { LayeredFolder } from '../layered-folder.js';
import { folderOf } from '../memory.js';

export const LOOSE_ARCHIVES = { pattern: /\.(archive|xl)$/i, home: ['archive', 'pc', 'mod'] };
export const LOOSE_TWEAKS = { pattern: /\.(ya?ml|tweak)$/i, home: ['r6', 'tweaks'] };

export const sourceOf = (view: LayeredFolder): SourceFolder => view.layers[0].folder;

/** A root in which `entries` lie at `path`. */
export function placeAt(
  path: readonly string[],
  location: string,
  entries: readonly SourceEntry[],
): SourceFolder {
  const inner = path.reduceRight((inside, name) => [folderOf(name, location, inside)], entries);
  return folderOf('', location, inner);
}

/** Files that lie loose at the top, each in the folder for its kind. */
export async function placeLooseFiles(
  view: LayeredFolder,
  kinds = [LOOSE_ARCHIVES, LOOSE_TWEAKS],
): Promise<SourceFolder[]> {
  const files = (await view.files()).map((file) => file.source);
  return kinds.flatMap(({ pattern, home }) => {
    const matching = files.filter((file) => pattern.test(file.name));
    return matching.length > 0 ? placeAt(home, sourceOf(view).location, matching) : [];
  });
}

/** A folder without the entries, at any depth, that `hides` picks. */
export function without(
  folder: SourceFolder,
  hides: (entry: SourceEntry) => boolean,
): SourceFolder {
  const list: SourceFolder['list'] = async () =>
    (await folder.list())
      .filter((entry) => !hides(entry))
      .map((entry) => (entry.kind === 'file' ? entry : without(entry, hides)));
  return { kind: 'folder', name: folder.name, location: folder.location, list };
}

/** The same file or folder under another name. */
export function renamed(entry: SourceEntry, name: string): SourceEntry {
  const { location } = entry;
  if (entry.kind === 'folder') return { kind: 'folder', name, location, list: () => entry.list() };
  return {
    kind: 'file',
    name,
    location,
    size: () => entry.size(),
    stamp: () => entry.stamp(),
    read: () => entry.read(),
    readRange: (offset, length) => entry.readRange(offset, length),
  };
}
