import { isDownload, openDownload } from '../download/open-download.js';
import type { UnpackTools } from '../download/unpacking.js';
import type { SourceEntry, SourceFile, SourceFolder } from '../files.js';
import { InstallError } from '../install-error.js';
import type { MountedMod } from '../install.js';
import { LayeredFolder, viewOf } from '../layered-folder.js';
import { folderOf } from '../memory.js';
import type { MountContext } from '../mount-context.js';
import { howToChoose, listOptions, matchOptions, optionError, optionsOf } from './options.js';
import {
  LOOSE_ARCHIVES,
  LOOSE_TWEAKS,
  placeAt,
  placeLooseFiles,
  sourceOf,
  without,
} from './placing.js';

/** How many folders may be wrapped around a mod, as zips often do. */
const MAX_WRAPPERS = 3;
const SIGNS_OF_A_MOD = ['archive/pc', 'r6', 'red4ext'];
/** Folders of the game, and those of a project or its tools. None of them is an option. */
const NO_OPTION = /^(?:archive|r6|red4ext|bin|engine|mods|tweaks?|fomod|source|packed|\..*)$/i;

/** A mod in the shape that mounting needs, whatever shape it came in. */
export interface ModLayout {
  readonly layout: MountedMod['layout'];
  /** Folders to lay over the game's root, the winner first. */
  readonly overlays: readonly SourceFolder[];
  /** A project's unpacked resources, by depot path. */
  readonly resources?: SourceFolder;
  /** The locations that hold all of it. */
  readonly locations: readonly string[];
}

/** A mod somewhere in a download. Its name is its folder's path there. */
interface FoundMod extends ModLayout {
  readonly name: string;
  /** The options in its own folder, which go on top of it. */
  readonly extras?: readonly FoundMod[];
}

const isXl = ({ kind, name }: SourceEntry): boolean => kind === 'file' && /\.xl$/i.test(name);

/** As WolvenKit packs them: `.xl` files of any depth go beside the archive, and the rest stay put. */
async function packResources(view: LayeredFolder): Promise<SourceFolder[]> {
  const folder = sourceOf(view);
  // Mounting reports the folders that cannot be listed.
  const xlFiles = (await viewOf(folder, []).walk()).map(({ source }) => source).filter(isXl);
  return [without(folder, isXl), placeAt(LOOSE_ARCHIVES.home, folder.location, xlFiles)];
}

/** A WolvenKit project, or its `source` folder. */
async function asProject(view: LayeredFolder): Promise<FoundMod | undefined> {
  const source = (await view.folder('source')) ?? view;
  const [resources, extras] = [await source.folder('archive'), await source.folder('resources')];
  const isSource =
    source !== view || (resources && extras) || /^source$/i.test(sourceOf(view).name);
  if (!isSource || (!resources && !extras) || (await source.folder('archive/pc'))) return undefined;
  return {
    name: view.path,
    layout: 'project',
    overlays: extras ? await packResources(extras) : [],
    resources: resources && sourceOf(resources),
    locations: [resources, extras].flatMap((folder) => (folder ? sourceOf(folder).location : [])),
  };
}

const isRedMod = async (view: LayeredFolder): Promise<boolean> =>
  !!(await view.file('info.json')) &&
  !!((await view.folder('archives')) ?? (await view.folder('tweaks')));

/** A folder that mirrors the game's, a REDmod, or archives with their `.xl` and tweak files. */
async function asPacked(view: LayeredFolder, wrappers: number): Promise<FoundMod | undefined> {
  const folder = sourceOf(view);
  const packed = { name: view.path, layout: 'packed', locations: [folder.location] } as const;
  if (await isRedMod(view)) {
    return { ...packed, overlays: [placeAt(['mods'], folder.location, [folder])] };
  }
  const redMods = (await (await view.folder('mods'))?.folders()) ?? [];
  const signs = [...SIGNS_OF_A_MOD.map((path) => view.folder(path)), ...redMods.map(isRedMod)];
  const mirrorsGame = (await Promise.all(signs)).some(Boolean);
  const archives = await placeLooseFiles(view, [LOOSE_ARCHIVES]);
  if (!mirrorsGame && archives.length === 0) return undefined;
  const others = (await view.folders()).filter(({ name }) => !NO_OPTION.test(name));
  const extras = await findBelow(others, wrappers);
  const elsewhere = new Set(extras.flatMap(({ locations }) => locations));
  const own = without(folder, ({ location }) => elsewhere.has(location));
  return {
    ...packed,
    extras,
    overlays: [own, ...(mirrorsGame ? archives : await placeLooseFiles(view))],
  };
}

async function findBelow(folders: readonly LayeredFolder[], wrappers: number): Promise<FoundMod[]> {
  const inner = folders.filter(({ name }) => wrappers > 0 && !name.startsWith('.'));
  return (await Promise.all(inner.map((folder) => findMods(folder, wrappers - 1)))).flat();
}

async function findMods(view: LayeredFolder, wrappers: number): Promise<FoundMod[]> {
  const found = (await asProject(view)) ?? (await asPacked(view, wrappers));
  if (found) return [found];
  const mods = await findBelow(await view.folders(), wrappers);
  // YAML alone may be a whole mod, the tweaks of those below it, or no tweak at all.
  const tweaks = await placeLooseFiles(view, [LOOSE_TWEAKS]);
  if (tweaks.length === 0) return mods;
  const alone: FoundMod = { name: view.path, layout: 'packed', overlays: [], locations: [] };
  return (mods.length > 0 ? mods : [alone]).map((mod) => ({
    ...mod,
    overlays: [...mod.overlays, ...tweaks],
    locations: [sourceOf(view).location],
  }));
}

/** A FOMOD's installer, at the top or in the one folder that wraps the download. */
async function findFomod(
  view: LayeredFolder,
  wrappers: number,
): Promise<{ config: SourceFile; root: LayeredFolder } | undefined> {
  const config = (await view.file('fomod/ModuleConfig.xml'))?.source;
  if (config) return { config, root: view };
  const [only, ...others] = await view.folders();
  return only && !others.length && wrappers > 0 ? findFomod(only, wrappers - 1) : undefined;
}

/** A layout, with the options that went into it and all that there are. */
type Chosen = ModLayout & { readonly taken: string[]; readonly offered: string[] };

async function chooseInFomod(
  { config, root }: { config: SourceFile; root: LayeredFolder },
  mod: SourceEntry,
  chosen: readonly string[],
): Promise<Chosen> {
  const { installFomod } = await import('./fomod.js');
  const { overlays, taken, offered } = await installFomod(config, root, mod, chosen);
  const needsChoice = chosen.length === 0 && taken.length < offered.length;
  if (needsChoice && !(await asPacked(root, 0))) {
    throw optionError(mod, `its installer has ${offered.length} options`, offered);
  }
  // Mod managers move what an installer leaves at the top of the game's folder.
  const layers = overlays.map((folder) => ({ folder, owner: {} }));
  const loose = await placeLooseFiles(new LayeredFolder(layers, []));
  const locations = [sourceOf(root).location];
  return { layout: 'packed', overlays: [...overlays, ...loose], locations, taken, offered };
}

async function chooseFolders(
  view: LayeredFolder,
  mod: SourceEntry,
  chosen: readonly string[],
): Promise<Chosen> {
  const found = await findMods(view, MAX_WRAPPERS);
  if (found.length === 0) {
    const reason =
      'not a mod: expected a folder with archive/pc/mod or r6/tweaks, a WolvenKit project with source/archive, a .zip, .7z or .rar of either, or an .archive';
    throw new InstallError('not-a-mod', mod.location, reason);
  }
  const [base, options] = found.length === 1 ? [found, found[0].extras ?? []] : [[], found];
  const offered = options.map(({ name }) => name).sort();
  const picked = matchOptions(mod, chosen, options);
  const parts = [...base, ...picked].toReversed();
  if (parts.length === 0) throw optionError(mod, `holds ${found.length} mods or options`, offered);
  if (parts.length > 1 && parts.some(({ resources }) => resources)) {
    throw optionError(mod, 'a project cannot be joined with another of', offered);
  }
  return {
    ...parts[0],
    overlays: parts.flatMap(({ overlays }) => overlays),
    locations: parts.flatMap(({ locations }) => locations),
    taken: picked.map(({ name }) => name),
    offered,
  };
}

/** Works out what kind of mod an entry is, or says what was expected. */
export async function readModLayout(
  entry: SourceEntry,
  tools: UnpackTools,
  context: MountContext,
): Promise<ModLayout> {
  const { mod, chosen } = optionsOf(entry);
  const file = mod.location;
  let folder = mod.kind === 'folder' ? mod : folderOf(mod.name, file, [mod]);
  if (mod.kind === 'file' && isDownload(mod.name)) {
    const download = await context.cache.get(mod, () => openDownload(mod, tools));
    for (const note of download.notes) context.notes.push(note);
    folder = download.folder;
  }
  const view = viewOf(folder, context.notes);
  const fomod = await findFomod(view, MAX_WRAPPERS);
  const { taken, offered, ...found } = await (fomod
    ? chooseInFomod(fomod, mod, chosen)
    : chooseFolders(view, mod, chosen));
  const left = offered.filter((name) => !taken.includes(name));
  // The note is needed only when the user named no option, or more were mounted than named.
  if (left.length > 0 && (chosen.length === 0 || taken.length > chosen.length)) {
    const mounted = taken.length > 0 ? `Mounted with ${listOptions(taken)}. ` : '';
    const message = `${mounted}It also offers ${listOptions(left)}; ${howToChoose(mod, left)}.`;
    context.notes.push({ code: 'options-left-out', file, message, taken, left });
  }
  return {
    ...found,
    layout: /\.archive$/i.test(mod.name) ? 'archive' : found.layout,
    locations: mod.kind === 'file' ? [file] : found.locations,
  };
}
