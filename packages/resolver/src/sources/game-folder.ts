import { FormatError, type ReadOptions } from '@v/formats';
import { decodeText } from '@v/formats/internal';
import type { SourceFolder } from './files.js';
import { InstallError } from './install-error.js';
import { viewOf, type LayeredFile, type LayeredFolder } from './layered-folder.js';
import { splitPath } from './memory.js';
import type { MountContext } from './mount-context.js';

/** Where things lie in the game's folder. */
export const GAME_PATHS = {
  executable: 'bin/x64/Cyberpunk2077.exe',
  content: 'archive/pc/content',
  ep1: 'archive/pc/ep1',
  mod: 'archive/pc/mod',
  modlist: 'archive/pc/mod/modlist.txt',
  redMods: 'mods',
  cache: 'r6/cache',
  redModCache: 'r6/cache/modded',
  redModList: 'r6/cache/modded/mods.json',
  tweaks: 'r6/tweaks',
  equipmentEx: 'r6/scripts/EquipmentEx',
  archiveXl: 'red4ext/plugins/ArchiveXL',
  bundle: 'red4ext/plugins/ArchiveXL/Bundle',
  tweakXl: 'red4ext/plugins/TweakXL',
  inheritanceMap: 'red4ext/plugins/TweakXL/Data/InheritanceMap.dat',
  tweakNames: [
    'bin/x64/plugins/cyber_engine_tweaks/tweakdb/tweakdb.str',
    'bin/x64/plugins/cyber_engine_tweaks/tweakdb/tweakdbstr.kark',
  ],
  redModTweakNames: 'r6/cache/modded/tweakdb.str',
  vortex: 'vortex.deployment.json',
} as const;

const MAX_JSON_BYTES = 64 * 2 ** 20;

export const holdsGame = async (view: LayeredFolder): Promise<boolean> =>
  !!((await view.folder(GAME_PATHS.content)) ?? (await view.file(GAME_PATHS.executable)));

/** Throws, saying what was expected, unless this is the game's folder. */
export async function checkGameFolder(folder: SourceFolder): Promise<void> {
  await folder.list();
  const view = viewOf(folder, []);
  if (await holdsGame(view)) return;
  let hint = '';
  const above = /^(.+?)[\\/](?:bin|archive|r6|red4ext)(?:[\\/][^\\/]+){0,2}$/i.exec(
    folder.location,
  );
  if (above) hint = `; try ${above[1]}`;
  if (await view.folder(GAME_PATHS.mod)) hint = '; this looks like a mod, so give it as one';
  if (await view.file('ModOrganizer.ini')) hint = '; this is a Mod Organizer 2 instance';
  for (const inner of await view.folders()) {
    if (await holdsGame(inner)) hint = `; try ${inner.layers[0].folder.location}`;
  }
  const expected = `${GAME_PATHS.content} and ${GAME_PATHS.executable}`;
  const reason = `not a Cyberpunk 2077 folder: expected the one that holds ${expected}${hint}`;
  throw new InstallError('not-a-game', folder.location, reason);
}

/** The objects in the array under `key` of a JSON file. */
function jsonRows(
  key: string,
): (bytes: Uint8Array, options: ReadOptions) => Record<string, unknown>[] {
  return (bytes, options) => {
    let rows: unknown;
    try {
      rows = (JSON.parse(decodeText(bytes)) as Record<string, unknown> | null)?.[key];
    } catch (error) {
      throw new FormatError('corrupt', `invalid JSON: ${(error as Error).message}`, options);
    }
    if (!Array.isArray(rows)) throw new FormatError('corrupt', `it has no list "${key}"`, options);
    return rows.filter((row) => typeof row === 'object' && row !== null);
  };
}

/** The REDmods that load, in order: those that the caller named, then those that are deployed. */
export async function listRedMods(
  root: LayeredFolder,
  context: MountContext,
): Promise<LayeredFolder[]> {
  const list = await root.file(GAME_PATHS.redModList);
  const rows =
    (list &&
      (await context.parse(
        list.source,
        'redmod-list-invalid',
        MAX_JSON_BYTES,
        jsonRows('mods'),
      ))) ??
    [];
  const listed = new Map(
    rows.map((row, order) => [String(row.folder).toUpperCase(), { row, order }]),
  );
  const loaded: { folder: LayeredFolder; order: number }[] = [];
  for (const folder of (await (await root.folder(GAME_PATHS.redMods))?.folders()) ?? []) {
    const { row, order = 0 } = listed.get(folder.name.toUpperCase()) ?? {};
    const [{ owner, folder: source }] = folder.layers;
    if (owner.given !== undefined) loaded.push({ folder, order: -1 });
    else if (row?.enabled && row.deployed) loaded.push({ folder, order });
    else if (row?.enabled !== false && (await folder.file('info.json'))) {
      const message = 'This REDmod is not deployed, so the game does not load it.';
      context.notes.push({ code: 'redmod-not-deployed', file: source.location, message });
    }
  }
  return loaded.sort((a, b) => a.order - b.order).map(({ folder }) => folder);
}

/** Names the mod of each file that Vortex has linked into the game's folder. */
export async function readVortexOwners(
  root: LayeredFolder,
  context: MountContext,
): Promise<((file: LayeredFile) => string | undefined) | undefined> {
  const manifest = await root.file(GAME_PATHS.vortex);
  if (!manifest) return undefined;
  const owners = await context.parse(
    manifest.source,
    'vortex-manifest-invalid',
    MAX_JSON_BYTES,
    (bytes, options) => {
      const rows = jsonRows('files')(bytes, options);
      const key = (path: unknown): string => splitPath(String(path)).join('/').toUpperCase();
      return new Map(rows.map((row) => [key(row.relPath), String(row.source)]));
    },
  );
  return (file) => owners?.get(file.path.toUpperCase());
}
