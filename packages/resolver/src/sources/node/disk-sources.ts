import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Note } from '../../notes.js';
import { isDownload } from '../download/open-download.js';
import type { SourceEntry, SourceFolder } from '../files.js';
import { InstallError } from '../install-error.js';
import type { InstallSources } from '../install.js';
import { OPTION_MARK, withOptions } from '../layout/options.js';
import { folderOf } from '../memory.js';
import { diskEntry } from './disk.js';
import { readMo2Profile } from './mo2.js';
import { nodeUnpackTools } from './unpack-tools.js';

/** Where the sources lie on disk. */
export interface InstallPaths {
  /** The game's folder. Default: that of the Mod Organizer 2 instance, or no game at all. */
  readonly game?: string;
  /** A Mod Organizer 2 instance, for its selected profile, or a profile's folder. */
  readonly mo2?: string;
  /**
   * Packed mod folders, WolvenKit projects, `.zip`, `.7z`, `.rar` or `.archive` files. The last one
   * wins. Options follow the path, as in `coat.zip#Red`.
   */
  readonly mods?: readonly (string | SourceEntry)[];
}

function gameAt(path: string): SourceFolder {
  const entry = existsSync(path) ? diskEntry(path) : undefined;
  if (entry?.kind === 'folder') return entry;
  const expected = 'expected the Cyberpunk 2077 folder, which holds archive/pc/content';
  if (entry) throw new InstallError('not-a-game', entry.location, `this is a file; ${expected}`);
  throw new InstallError('not-found', path, `no such folder; ${expected}`);
}

/** A path that does not exist, as a mod that does and its options: `a.zip#Red`, or `a.zip/Red`. */
function splitOptions(path: string): SourceEntry | undefined {
  if (existsSync(path)) return undefined;
  for (const { index, 0: mark } of [...path.matchAll(/[#\\/]/g)].toReversed()) {
    const before = path.slice(0, index);
    if (!existsSync(before) || (mark !== OPTION_MARK && !isDownload(before))) continue;
    return withOptions(diskEntry(before), path.slice(index + 1).split(OPTION_MARK));
  }
  return undefined;
}

/** A project's file stands for its folder, and a lone archive brings the `.xl` named after it. */
async function modAt(path: string, watchPaths: string[]): Promise<SourceEntry> {
  const entry = splitOptions(path) ?? diskEntry(path);
  if (entry.kind === 'folder' || !/\.(archive|cpmodproj)$/i.test(entry.name)) return entry;
  const parent = diskEntry(dirname(entry.location)) as SourceFolder;
  if (/\.cpmodproj$/i.test(entry.name)) return parent;
  const archive = entry.name.toLowerCase();
  const names = [`${archive}.xl`, archive.replace(/archive$/, 'xl')];
  const beside = (await parent.list()).filter(({ name }) => names.includes(name.toLowerCase()));
  watchPaths.push(...beside.map((file) => file.location));
  return folderOf(entry.name, entry.location, [entry, ...beside]);
}

export async function findSources({ game, mo2, mods = [] }: InstallPaths): Promise<InstallSources> {
  const notes: Note[] = [];
  const profile = mo2 === undefined ? undefined : await readMo2Profile(mo2, notes);
  const gamePath = game ?? profile?.gamePath;
  if (profile && gamePath === undefined) {
    const reason = "no ModOrganizer.ini says where the game is; give the game's folder too";
    throw new InstallError('not-mo2', mo2!, reason);
  }
  const watchPaths = profile ? [profile.modlist] : [];
  return {
    game: gamePath === undefined ? undefined : gameAt(gamePath),
    overlays: profile?.overlays,
    mods: await Promise.all(
      mods.map(async (mod) => (typeof mod === 'string' ? modAt(mod, watchPaths) : mod)),
    ),
    unpackTools: nodeUnpackTools,
    notes,
    watchPaths,
    managerFolders: profile?.folders,
  };
}
