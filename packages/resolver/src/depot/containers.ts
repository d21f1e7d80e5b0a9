import { depotHash, FormatError, type Archive } from '@v/formats';
import type { SourceFile } from '../sources/files.js';
import type { LayeredFile } from '../sources/layered-folder.js';
import type { Container, DepotFile } from './depot.js';

type Identity = Pick<Container, 'name' | 'file' | 'group' | 'mod'>;

export interface ArchiveContainer extends Container {
  readonly kind: 'archive';
  readonly archive: Archive;
  fileAt(entry: number): DepotFile;
}

export interface FolderContainer extends Container {
  readonly kind: 'folder';
  find(hash: bigint): DepotFile | undefined;
}

export function archiveContainer(
  identity: Identity,
  source: SourceFile,
  archive: Archive,
): ArchiveContainer {
  const container: ArchiveContainer = {
    ...identity,
    kind: 'archive',
    archive,
    fileCount: archive.fileCount,
    files: () => Array.from({ length: archive.fileCount }, (_, entry) => container.fileAt(entry)),
    fileAt: (entry) => new ArchivedFile(container, source, entry),
  };
  return container;
}

class ArchivedFile implements DepotFile {
  readonly hash: bigint;
  readonly #source: SourceFile;
  readonly #entry: number;

  constructor(
    readonly container: ArchiveContainer,
    source: SourceFile,
    entry: number,
  ) {
    this.hash = container.archive.hashAt(entry);
    this.#source = source;
    this.#entry = entry;
  }

  stamp(): string {
    return `${this.container.file} ${this.#source.stamp()}`;
  }

  async path(): Promise<string | undefined> {
    try {
      return (await this.container.archive.paths()).get(this.hash);
    } catch (error) {
      // A damaged list of paths costs only the labels.
      if (error instanceof FormatError) return undefined;
      throw error;
    }
  }

  read(): Promise<Uint8Array> {
    return this.container.archive.read(this.#entry);
  }

  readBody(): Promise<Uint8Array> {
    return this.container.archive.readBody(this.#entry);
  }
}

/** WolvenKit names a resource whose path it does not know by its hash, in decimal. */
const NAMED_BY_HASH = /^(\d{15,20})\.\w+$/;

/** A project's loose resources, whose paths from the folder are their depot paths. */
export function folderContainer(
  identity: Identity,
  files: readonly LayeredFile[],
): FolderContainer {
  const byHash = new Map<bigint, DepotFile>();
  const container: FolderContainer = {
    ...identity,
    kind: 'folder',
    fileCount: files.length,
    files: () => [...byHash.values()],
    find: (hash) => byHash.get(hash),
  };
  for (const { path, source } of files) {
    const digits = NAMED_BY_HASH.exec(path)?.[1];
    const hash = digits ? BigInt(digits) : depotHash(path);
    byHash.set(hash, {
      hash,
      container,
      location: source.location,
      stamp: () => `${source.location} ${source.stamp()}`,
      path: async () => (digits ? undefined : path.replaceAll('/', '\\')),
      read: () => source.read(),
      readBody: () => source.read(),
    });
  }
  return container;
}
