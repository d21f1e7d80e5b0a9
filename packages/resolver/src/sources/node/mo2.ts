import { existsSync } from 'node:fs';
import { dirname, resolve, sep } from 'node:path';
import { readMo2Modlist } from '@v/formats';
import { MAX_YAML_BYTES } from '@v/formats/internal';
import type { Note } from '../../notes.js';
import type { SourceEntry, SourceFile } from '../files.js';
import { InstallError } from '../install-error.js';
import type { Overlay } from '../install.js';
import { viewOf, type LayeredFolder } from '../layered-folder.js';
import { sourceOf, without } from '../layout/placing.js';
import { readWhole } from '../mount-context.js';
import { diskEntry } from './disk.js';
import { readQtIni } from './qt-ini.js';

const INI = 'ModOrganizer.ini';
const MODLIST = 'modlist.txt';

export interface Mo2Profile {
  /** The game's folder, as the instance has it. */
  readonly gamePath?: string;
  readonly overlays: readonly Overlay[];
  readonly modlist: string;
  /** The instance, and the folders that its settings may have moved out of it. */
  readonly folders: readonly string[];
}

/** A path as Mod Organizer wrote it. Under Wine, drive Z is the root. */
export function nativePath(path: string, separator: string = sep): string {
  return separator === '\\' ? path : path.replaceAll('\\', '/').replace(/^z:(?=\/)/i, '');
}

function viewAt(path: string, notes: Note[]): LayeredFolder | undefined {
  const entry = existsSync(path) ? diskEntry(path) : undefined;
  return entry?.kind === 'folder' ? viewOf(entry, notes) : undefined;
}

/** Reads an instance's selected profile, or the profile whose folder `path` is. */
export async function readMo2Profile(path: string, notes: Note[]): Promise<Mo2Profile> {
  const entry = diskEntry(path);
  const start = entry.kind === 'file' ? dirname(entry.location) : entry.location;
  const fileIn = async (folder: string, name: string): Promise<SourceFile | undefined> =>
    (await viewAt(folder, notes)?.file(name))?.source;
  let modlist = await fileIn(start, MODLIST);
  const instance = modlist ? resolve(start, '..', '..') : start;
  const ini = await fileIn(instance, INI);
  if (!ini && !modlist) {
    const reason = `not a Mod Organizer 2 folder: expected an instance, which holds ${INI}, or a profile, which holds ${MODLIST}`;
    throw new InstallError('not-mo2', start, reason);
  }

  const settings = ini
    ? readQtIni(await readWhole(ini, MAX_YAML_BYTES))
    : new Map<string, string>();
  const base = resolve(instance, nativePath(settings.get('settings/base_directory') ?? ''));
  const directory = (key: string, name: string): string => {
    const written = nativePath(settings.get(`settings/${key}_directory`) || name);
    return resolve(base, written.replace(/^%BASE_DIR%/i, '.'));
  };
  const listed = (key: string, usual: string): string[] =>
    (settings.get(`settings/${key}`) ?? usual).toLowerCase().split(/, */).filter(Boolean);
  const hiddenSuffixes = listed('skip_file_suffixes', '.mohidden');
  const hiddenFolders = listed('skip_directories', '.git');
  const isHidden = ({ kind, name }: SourceEntry): boolean =>
    hiddenSuffixes.some((suffix) => name.toLowerCase().endsWith(suffix)) ||
    (kind === 'folder' && hiddenFolders.includes(name.toLowerCase()));

  const profiles = directory('profiles', 'profiles');
  const profile = settings.get('general/selected_profile') || 'Default';
  modlist ??= await fileIn(profiles, `${profile}/${MODLIST}`);
  if (!modlist) {
    const reason = `its profile "${profile}" has no ${MODLIST} in ${profiles}`;
    throw new InstallError('not-mo2', start, reason);
  }

  const [modsFolder, overwrite] = [directory('mod', 'mods'), directory('overwrite', 'overwrite')];
  const mods = viewAt(modsFolder, notes);
  const overlays: Overlay[] = [];
  async function add(name: string, view: LayeredFolder | undefined): Promise<void> {
    // The Root Builder plugin puts a mod's `root` folder in the game's.
    for (const part of [view, await view?.folder('root')]) {
      if (part) overlays.push({ name, folder: without(sourceOf(part), isHidden) });
    }
  }
  await add('overwrite', viewAt(overwrite, notes));
  const file = modlist.location;
  for (const name of readMo2Modlist(await readWhole(modlist, MAX_YAML_BYTES), { file })) {
    const folder = await mods?.folder(name);
    await add(name, folder);
    if (!folder) {
      const message = `The mod "${name}" is enabled, but has no folder.`;
      notes.push({ code: 'mo2-mod-missing', file, message, missing: name });
    }
  }
  const gamePath = settings.get('general/gamepath');
  return {
    gamePath: gamePath && resolve(instance, nativePath(gamePath)),
    overlays,
    modlist: file,
    folders: [ini ? instance : start, profiles, modsFolder, overwrite],
  };
}
