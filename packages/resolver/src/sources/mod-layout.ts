import type { SourceEntry, SourceFolder } from './files.js';
import { InstallError } from './install-error.js';
import type { MountedMod } from './install.js';
import { viewOf, type LayeredFolder } from './layered-folder.js';
import { folderOf } from './memory.js';
import type { MountContext } from './mount-context.js';
import { openZip } from './zip.js';

/** How many folders may be wrapped around a mod, as zips often do. */
const MAX_WRAPPERS = 3;
const GAME_FOLDERS = ['archive/pc', 'r6', 'red4ext'];
const LOOSE_ARCHIVES = { pattern: /\.(archive|xl)$/i, home: ['archive', 'pc', 'mod'] };
const LOOSE_TWEAKS = { pattern: /\.(ya?ml|tweak)$/i, home: ['r6', 'tweaks'] };

/** A mod in the shape that mounting needs, whatever shape it came in. */
export interface ModLayout {
  readonly layout: MountedMod['layout'];
  /** Folders to lay over the game's root. */
  readonly overlays: readonly SourceFolder[];
  /** A project's unpacked resources, by depot path. */
  readonly resources?: SourceFolder;
  /** The locations that hold all of it. */
  readonly locations: readonly string[];
}

const sourceOf = (view: LayeredFolder): SourceFolder => view.layers[0].folder;

/** A root in which `entries` lie at `path`. */
function placeAt(
  path: readonly string[],
  location: string,
  entries: readonly SourceEntry[],
): SourceFolder {
  const inner = path.reduceRight((inside, name) => [folderOf(name, location, inside)], entries);
  return folderOf('', location, inner);
}

/** Files that lie loose at the top, each put where an installer would put it. */
async function placeLooseFiles(
  view: LayeredFolder,
  kinds = [LOOSE_ARCHIVES, LOOSE_TWEAKS],
): Promise<SourceFolder[]> {
  const files = (await view.files()).map((file) => file.source);
  return kinds.flatMap(({ pattern, home }) => {
    const matching = files.filter((file) => pattern.test(file.name));
    return matching.length > 0 ? placeAt(home, sourceOf(view).location, matching) : [];
  });
}

/** A WolvenKit project, or its `source` folder. */
async function asProject(view: LayeredFolder): Promise<ModLayout | undefined> {
  const source = (await view.folder('source')) ?? view;
  const [resources, extras] = [await source.folder('archive'), await source.folder('resources')];
  const isSource =
    source !== view || (resources && extras) || /^source$/i.test(sourceOf(view).name);
  if (!isSource || (!resources && !extras) || (await source.folder('archive/pc'))) return undefined;
  return {
    layout: 'project',
    overlays: extras ? [sourceOf(extras), ...(await placeLooseFiles(extras))] : [],
    resources: resources && sourceOf(resources),
    locations: [resources, extras].flatMap((folder) => (folder ? sourceOf(folder).location : [])),
  };
}

const isRedMod = async (view: LayeredFolder): Promise<boolean> =>
  !!(await view.file('info.json')) &&
  !!((await view.folder('archives')) ?? (await view.folder('tweaks')));

/** A folder that mirrors the game's, a REDmod, or archives with their `.xl` and tweak files. */
async function asPacked(view: LayeredFolder): Promise<ModLayout | undefined> {
  const folder = sourceOf(view);
  const packed = (...overlays: SourceFolder[]): ModLayout => ({
    layout: 'packed',
    overlays,
    locations: [folder.location],
  });
  if (await isRedMod(view)) return packed(placeAt(['mods'], folder.location, [folder]));
  const redMods = (await (await view.folder('mods'))?.folders()) ?? [];
  const signs = [...GAME_FOLDERS.map((path) => view.folder(path)), ...redMods.map(isRedMod)];
  const archives = await placeLooseFiles(view, [LOOSE_ARCHIVES]);
  if ((await Promise.all(signs)).some(Boolean)) return packed(folder, ...archives);
  return archives.length > 0 ? packed(...(await placeLooseFiles(view))) : undefined;
}

async function findMods(view: LayeredFolder, wrappers: number): Promise<ModLayout[]> {
  const found = (await asProject(view)) ?? (await asPacked(view));
  if (found) return [found];
  const inner = (await view.folders()).filter(({ name }) => wrappers > 0 && !name.startsWith('.'));
  const mods = (await Promise.all(inner.map((folder) => findMods(folder, wrappers - 1)))).flat();
  // YAML alone may be a whole mod, the tweaks of the one below it, or no tweak at all.
  const tweaks = await placeLooseFiles(view, [LOOSE_TWEAKS]);
  if (tweaks.length === 0 || mods.length > 1) return mods;
  const [mod = { layout: 'packed', overlays: [] }] = mods;
  return [{ ...mod, overlays: [...mod.overlays, ...tweaks], locations: [sourceOf(view).location] }];
}

/** Works out what kind of mod an entry is, or says what was expected. */
export async function readModLayout(entry: SourceEntry, context: MountContext): Promise<ModLayout> {
  const { location } = entry;
  let folder = entry.kind === 'folder' ? entry : folderOf(entry.name, location, [entry]);
  if (entry.kind === 'file' && /\.zip$/i.test(entry.name)) {
    const zip = await context.cache.get(entry, () => openZip(entry));
    for (const note of zip.notes) context.notes.push(note);
    folder = zip.folder;
  }
  const found = await findMods(viewOf(folder, context.notes), MAX_WRAPPERS);
  if (found.length === 1) {
    const layout = /\.archive$/i.test(entry.name) ? 'archive' : found[0].layout;
    return {
      ...found[0],
      layout,
      locations: entry.kind === 'file' ? [location] : found[0].locations,
    };
  }
  const some = found.slice(0, 5).map((mod) => mod.locations[0]);
  const reason = /\.(7z|rar)$/i.test(entry.name)
    ? 'only .zip is read; unpack it and give the folder'
    : found.length > 1
      ? `holds ${found.length} mods or options, such as ${some.join(', ')}; ${entry.kind === 'file' ? 'unpack it and ' : ''}give the folder of each one wanted`
      : 'not a mod: expected a folder with archive/pc/mod or r6/tweaks, a WolvenKit project with source/archive, a .zip of either, or an .archive';
  throw new InstallError('not-a-mod', location, reason);
}
