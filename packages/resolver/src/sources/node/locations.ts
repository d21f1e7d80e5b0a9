import { existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { holdsGame } from '../game-folder.js';
import { viewOf } from '../layered-folder.js';
import { diskEntry } from './disk.js';
import { findSources, type InstallPaths } from './disk-sources.js';

/** As deep as `archive/pc/mod/x`, or a project's `source/resources/r6/tweaks`. */
const LINK_DEPTH = 4;

export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** Links to folders. What they lead to is mounted, though it lies elsewhere. */
function linksIn(folder: string, depth: number): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      if (entry.isFile()) return [];
      const path = join(folder, entry.name);
      if (entry.isSymbolicLink()) return isFolder(path) ? [path] : [];
      return depth > 1 ? linksIn(path, depth - 1) : [];
    });
  } catch {
    // Mounting reports a folder that cannot be listed.
    return [];
  }
}

/** A project's `source` or `packed` folder stands for the whole project. */
function wholeMod(location: string): string {
  const isPart = /[\\/](?:source|packed)$/i.test(location);
  return isPart && isFolder(join(dirname(location), 'source')) ? dirname(location) : location;
}

/** Every file and folder that these sources mount or imply, so that a writer can keep out. */
export async function sourceLocations(paths: InstallPaths): Promise<string[]> {
  const { game, overlays = [], mods = [], managerFolders = [] } = await findSources(paths);
  const roots = [
    ...(game && 'kind' in game ? [game.location] : []),
    ...mods.map(({ location }) => wholeMod(location)),
  ];
  return [
    ...roots,
    ...roots.flatMap((root) => linksIn(root, LINK_DEPTH)),
    ...managerFolders,
    ...overlays.map(({ folder }) => folder.location),
  ];
}

/** Whether a path is the folder of a game. */
export async function isGameFolder(path: string): Promise<boolean> {
  const entry = isFolder(path) && diskEntry(path);
  return !!entry && entry.kind === 'folder' && holdsGame(viewOf(entry, []));
}
