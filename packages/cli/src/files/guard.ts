// What vbody reads, it never writes into.
import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isGameFolder, sourceLocations, isFolder } from '@v/resolver/node/internal';
import type { VFlags } from '../choose-v/flags.js';
import { modsAround } from '../choose-v/open-v.js';
import { UsageError } from '../failure.js';

/** Everything that a command reads: the flags, and the paths given in other ways. */
export interface Inputs extends VFlags {
  /** Loose files and plain folders. A file inside a WolvenKit project stands for the project too. */
  readonly files?: readonly string[];
  /** Only the top level of the folders among `files` is read, so an output may be a folder in one. */
  readonly isShallow?: boolean;
}

/** The path with links followed, as far as it exists. */
export function realPath(given: string): string {
  const path = resolve(given);
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
}

/** The same for one file or folder under every name: through links, and in any letter case. */
function identity(path: string): string {
  if (!existsSync(path)) return path;
  const { dev, ino } = statSync(path, { bigint: true });
  // Some network and FAT drives number no files.
  return ino ? `${dev} ${ino}` : realPath(path);
}

/** A path and each folder above it, both as typed and as it really lies. */
function lineage(path: string): string[] {
  const above = (own: string): string[] =>
    dirname(own) === own ? [own] : [own, ...above(dirname(own))];
  return [...new Set([...above(resolve(path)), ...above(realPath(path))])];
}

/** A save is a folder, with a picture and metadata beside its `sav.dat`. */
const saveFolder = (save: string): string =>
  existsSync(join(dirname(save), 'metadata.9.json')) ? dirname(save) : save;

async function guardedPaths(inputs: Inputs): Promise<string[]> {
  const { game, mo2, save, morphRules, files = [] } = inputs;
  const loose = files.filter((file) => !isFolder(file));
  const mods = modsAround([...loose, ...loose.map(realPath)], inputs);
  return [
    ...files,
    ...(await sourceLocations({ game, mo2, mods })),
    ...(save ? [saveFolder(save)] : []),
    ...(morphRules ? [morphRules] : []),
  ];
}

/** Refuses an output that is an input, lies in one or holds one, or lies in any game folder. */
export async function guardOutput(output: string, inputs: Inputs): Promise<void> {
  function refuse(relation: string): never {
    throw new UsageError(
      `${output} ${relation}, and vbody never writes there. Choose another path.`,
    );
  }
  const own = identity(resolve(output));
  const folders = lineage(output);
  const around = new Set(folders.map(identity));
  for (const input of await guardedPaths(inputs)) {
    const id = identity(resolve(input));
    if (id === own) refuse('is an input');
    const mayHoldOutput = inputs.isShallow && inputs.files?.includes(input);
    if (around.has(id) && !mayHoldOutput) refuse(`lies inside ${input}`);
    if (isFolder(output) && lineage(input).some((folder) => identity(folder) === own)) {
      refuse(`holds the input ${input}`);
    }
  }
  for (const folder of folders) {
    if (await isGameFolder(folder)) refuse(`lies inside the game's folder ${folder}`);
  }
}
