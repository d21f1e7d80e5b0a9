import type { Game, GameOptions } from './game-types.js';
import { createGame } from './game.js';
import type { Install, InstallOptions } from './sources/install.js';
import { mountInstall } from './sources/mount-install.js';
import { findSources, type InstallPaths } from './sources/node/disk-sources.js';

export type { LoadNoteFields } from './load/notes.js';
export { diskEntry } from './sources/node/disk.js';
export { findGameFolders, findLatestSave } from './sources/node/find-game.js';
export { findSources, type InstallPaths };

/** Mounts a game and its mods from disk, with no resolver on top. Nothing is ever written. */
export function openInstall(options: InstallPaths & InstallOptions): Promise<Install> {
  return mountInstall(() => findSources(options), options);
}

/**
 * Opens a game and its mods from disk. Nothing is ever written.
 *
 * @example
 * const game = await openGame({ game: 'C:/Games/Cyberpunk 2077', mods: ['coat.zip'], decompress });
 * const plan = await game.plan({ wear: ['Items.coat_red'] });
 */
export async function openGame(options: InstallPaths & GameOptions): Promise<Game> {
  return createGame(await openInstall(options), options);
}
