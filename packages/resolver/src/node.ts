import { findSources, type InstallPaths } from './sources/node/disk-sources.js';
import type { Install, InstallOptions } from './sources/install.js';
import { mountInstall } from './sources/mount-install.js';

export { diskEntry } from './sources/node/disk.js';
export type { InstallPaths };

/** Mounts a game and its mods from disk, with no resolver on top. Nothing is ever written. */
export function openInstall(options: InstallPaths & InstallOptions): Promise<Install> {
  return mountInstall(() => findSources(options), options);
}
