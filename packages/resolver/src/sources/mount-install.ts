import { openArchive, readXl } from '@v/formats';
import { readYaml } from '@v/formats/internal';
import { archiveContainer, folderContainer } from '../depot/containers.js';
import { createDepot } from '../depot/create-depot.js';
import type { Depot } from '../depot/depot.js';
import { parseControlFile } from '../tweaks/control-file.js';
import { mountTweaks } from '../tweaks/mount-tweaks.js';
import { FileCache } from './file-cache.js';
import type { FileMap, SourceFolder } from './files.js';
import { checkGameFolder, GAME_PATHS, listRedMods, readVortexOwners } from './game-folder.js';
import type { Install, InstallOptions, InstallSources, MountedXl } from './install.js';
import { LayeredFolder, viewOf, type Layer, type LayeredFile } from './layered-folder.js';
import { findMisplaced } from './layout/misplaced.js';
import { readModLayout, type ModLayout } from './layout/mod-layout.js';
import {
  givenLast,
  orderArchives,
  orderTweakFiles,
  orderXlFiles,
  type GroupedFile,
} from './load-order.js';
import { memoryFolder } from './memory.js';
import { MountContext } from './mount-context.js';

interface GivenMod extends ModLayout {
  readonly mod: string;
  readonly given: number;
  readonly location: string;
}

async function readGivenMods(
  { mods: entries = [], unpackTools = {} }: InstallSources,
  context: MountContext,
): Promise<GivenMod[]> {
  const mods: GivenMod[] = [];
  for (const [given, entry] of entries.entries()) {
    const { name, location } = entry;
    // A project's build is in a folder that says nothing of whose it is.
    const parent = /([^\\/]+)[\\/](?:packed|source)$/i.exec(location)?.[1];
    const short = parent ?? name;
    const mod = mods.some((other) => other.mod === short) ? location : short;
    const layout = await readModLayout(entry, unpackTools, context);
    for (const note of await findMisplaced(layout, mod)) context.notes.push(note);
    mods.push({ ...layout, mod, given, location });
  }
  return mods;
}

const asFolder = (name: string, files: SourceFolder | FileMap): SourceFolder =>
  'kind' in files ? files : memoryFolder(name, files);

async function mountDepot(
  archives: readonly GroupedFile[],
  mods: readonly GivenMod[],
  unpacked: SourceFolder | FileMap | undefined,
  context: MountContext,
): Promise<Depot> {
  const opened = await context.each('archives', archives, async ({ source, group, mod, given }) => {
    const archive = await context.open(source, 'archive-invalid', () =>
      openArchive(
        (offset, length) => source.readRange(offset, length),
        context.readOptions(source),
      ),
    );
    const name = (group === 'content' && context.options.contentName) || source.name;
    const identity = { name, file: source.location, group, mod };
    return archive && { given, container: archiveContainer(identity, source, archive) };
  });
  const loose = [];
  for (const { resources, mod, given } of mods) {
    if (!resources) continue;
    const identity = { name: mod, file: resources.location, group: 'given', mod } as const;
    const files = await viewOf(resources, context.notes).walk();
    loose.push({ given, container: folderContainer(identity, files) });
  }
  const ordered = [...loose, ...opened].sort((a, b) => givenLast(b, a));
  const containers = ordered.map(({ container }) => container);
  if (unpacked) {
    const identity = { name: 'resources', file: 'resources', group: 'content' } as const;
    const files = await viewOf(asFolder(identity.name, unpacked), context.notes).walk();
    containers.push(folderContainer(identity, files));
  }
  return createDepot(containers);
}

function mountXlFiles(files: readonly LayeredFile[], context: MountContext): Promise<MountedXl[]> {
  return context.each('xl', files, async ({ source, mod }) => {
    const parsed = await parseControlFile(context, source, (bytes, options) => {
      const xl = readXl(bytes, options);
      return { xl, problems: xl.problems, yaml: () => readYaml(bytes, options) };
    });
    return parsed && { xl: parsed.xl, yaml: parsed.yaml, file: source.location, mod };
  });
}

/** Without its framework, the game ignores a mod's control files, and so do we. */
function ifInstalled(
  installed: boolean,
  framework: 'ArchiveXL' | 'TweakXL',
  files: LayeredFile[],
  context: MountContext,
): LayeredFile[] {
  if (installed || files.length === 0) return files;
  const message = `${framework} is not installed, so this file and ${files.length - 1} more like it have no effect.`;
  context.notes.push({
    code: 'framework-missing',
    file: files[0].source.location,
    message,
    framework,
  });
  return [];
}

async function listWatchPaths(root: LayeredFolder, mods: readonly GivenMod[]): Promise<string[]> {
  const paths = mods.flatMap((mod) => mod.locations);
  for (const path of [GAME_PATHS.mod, GAME_PATHS.tweaks, GAME_PATHS.redMods]) {
    for (const { folder, owner } of (await root.folder(path))?.layers ?? []) {
      if (owner.given === undefined) paths.push(folder.location);
    }
  }
  return paths;
}

async function mount(
  resolve: () => Promise<InstallSources>,
  context: MountContext,
): Promise<Install> {
  const { options, notes } = context;
  const sources = await resolve();
  const { overlays = [] } = sources;
  const game = sources.game && asFolder('game', sources.game);
  for (const note of sources.notes ?? []) notes.push(note);
  options.onProgress?.({ step: 'files', done: 0, total: 1 });
  if (game) await checkGameFolder(game);
  const mods = await readGivenMods(sources, context);
  const layers: Layer[] = [
    ...mods.toReversed().flatMap((owner) => owner.overlays.map((folder) => ({ folder, owner }))),
    ...overlays.map(({ name, folder }) => ({ folder, owner: { mod: name } })),
    ...(game ? [{ folder: game, owner: {} }] : []),
  ];
  const root = new LayeredFolder(layers, notes);
  const vortexOwner = await readVortexOwners(root, context);
  const owned = <File extends LayeredFile>(files: File[]): File[] =>
    vortexOwner ? files.map((file) => ({ ...file, mod: file.mod ?? vortexOwner(file) })) : files;
  const has = async (path: string): Promise<boolean> => (await root.folder(path)) !== undefined;
  const archiveXl = mods.length > 0 || (await has(GAME_PATHS.archiveXl));
  const tweakXl = mods.length > 0 || (await has(GAME_PATHS.tweakXl));
  const redMods = await listRedMods(root, context);
  const archives = owned(await orderArchives(root, redMods, context));
  const xl = ifInstalled(
    archiveXl,
    'ArchiveXL',
    owned(await orderXlFiles(root, redMods, context)),
    context,
  );
  const files = ifInstalled(
    tweakXl,
    'TweakXL',
    owned(await orderTweakFiles(root, context)),
    context,
  );
  options.onProgress?.({ step: 'files', done: 1, total: 1 });

  const depot = await mountDepot(archives, mods, sources.resources, context);
  const ep1 = depot.containers.some((container) => container.group === 'ep1');
  const xlFiles = await mountXlFiles(xl, context);
  const { tweaks, tweakFiles, tweakDb } = await mountTweaks({ root, files, redMods, ep1 }, context);
  if (game && !depot.containers.some((container) => container.group === 'content')) {
    const message = `No archive in ${GAME_PATHS.content} can be read, so V has no body.`;
    notes.push({ code: 'game-incomplete', file: game.location, message, lacks: 'archives' });
  }
  if (game && !tweakDb) {
    const message = `No ${GAME_PATHS.cache}/tweakdb.bin can be read, so the game's items are unknown.`;
    notes.push({ code: 'game-incomplete', file: game.location, message, lacks: 'tweakdb' });
  }

  return {
    depot,
    tweaks,
    xlFiles,
    tweakFiles,
    mods: mods.map(({ mod, location, layout }) => ({ name: mod, location, layout })),
    found: {
      game: game?.location,
      tweakDb,
      ep1,
      archiveXl,
      tweakXl,
      equipmentEx: await has(GAME_PATHS.equipmentEx),
      vortex: vortexOwner !== undefined,
      overlays: overlays.length,
      redMods: redMods.map((redMod) => redMod.name),
    },
    notes,
    decompress: options.decompress,
    file: async (path) => (await root.file(path))?.source,
    watchPaths: [
      ...new Set([...(sources.watchPaths ?? []), ...(await listWatchPaths(root, mods))]),
    ],
    reopen: () => mount(resolve, new MountContext(options, new FileCache(context.cache))),
  };
}

/**
 * Mounts a game and its mods. A source that is not what it was given as throws an `InstallError`,
 * and a zip that does not unpack a `FormatError`; any other broken file leaves a note.
 * Sources given by a function are asked for again at each `reopen`.
 */
export function mountInstall(
  sources: InstallSources | (() => Promise<InstallSources>),
  options: InstallOptions = {},
): Promise<Install> {
  const resolve = typeof sources === 'function' ? sources : async () => sources;
  return mount(resolve, new MountContext(options, new FileCache()));
}
