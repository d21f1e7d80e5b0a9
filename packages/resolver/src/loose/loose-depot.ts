import { depotHash } from '@v/formats';
import { normalizeDepotPath } from '@v/formats/internal';
import type { Container, Depot, DepotFile } from '../depot/depot.js';
import type { FileContent, SourceFile } from '../sources/files.js';
import { memoryFile, splitPath } from '../sources/memory.js';

/** A file from any source, or a name or path with its bytes. */
export type LooseFile = SourceFile | readonly [path: string, content: FileContent];

export const toSourceFile = (file: LooseFile): SourceFile =>
  'kind' in file ? file : memoryFile(splitPath(file[0]).at(-1) ?? '', file[1], file[0]);

const IN_PROJECT = /^(.*)[\\/]source[\\/](?:archive|raw)[\\/](.+)$/i;

/** The WolvenKit project that a file lies in. Mount it as a mod, and the file gets its materials. */
export const projectAround = (location: string): string | undefined =>
  IN_PROJECT.exec(location)?.[1];

/** Each file by the depot path that it stands at: the one in its project, else its name. */
export function placeFiles(files: readonly SourceFile[]): Map<string, SourceFile> {
  const placed = new Map<string, SourceFile>();
  for (const file of files) {
    const path = normalizeDepotPath(IN_PROJECT.exec(file.location)?.[2] ?? file.name);
    placed.set(placed.has(path) ? `${placed.size + 1}\\${path}` : path, file);
  }
  return placed;
}

/** A depot in which these files win over all others. */
export function withLooseFiles(depot: Depot, placed: ReadonlyMap<string, SourceFile>): Depot {
  const loose = new Map<bigint, DepotFile>();
  for (const [path, source] of placed) {
    const { name, location: file } = source;
    const container: Container = {
      kind: 'folder',
      name,
      file,
      group: 'given',
      fileCount: 1,
      files: () => [entry],
    };
    const entry: DepotFile = {
      hash: depotHash(path),
      container,
      stamp: () => source.stamp(),
      path: async () => path,
      read: () => source.read(),
      readBody: () => source.read(),
    };
    loose.set(entry.hash, entry);
  }
  return {
    containers: depot.containers,
    has: (hash) => loose.has(hash) || depot.has(hash),
    find: (hash) => loose.get(hash) ?? depot.find(hash),
    findAll: (hash) => [loose.get(hash) ?? [], depot.findAll(hash)].flat(),
    pathOf: (hash) => loose.get(hash)?.path() ?? depot.pathOf(hash),
  };
}
