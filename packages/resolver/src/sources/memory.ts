import type { FileContent, FileMap, SourceEntry, SourceFile, SourceFolder } from './files.js';
import { InstallError } from './install-error.js';

const contentIds = new WeakMap<object, number>();
let nextContentId = 0;
const madeContents = new WeakMap<object, Uint8Array>();

/** Bytes or a browser's `File` as a source. A `Blob` is read by ranges, as a file on disk is. */
export function memoryFile(name: string, given: FileContent, location = name): SourceFile {
  if (!contentIds.has(given)) contentIds.set(given, nextContentId++);
  function open(): Uint8Array | Blob {
    if (typeof given !== 'function') return given;
    if (!madeContents.has(given)) madeContents.set(given, given());
    return madeContents.get(given)!;
  }
  function size(): number {
    const content = open();
    return 'byteLength' in content ? content.byteLength : content.size;
  }
  async function readRange(offset: number, length: number): Promise<Uint8Array> {
    const content = open();
    if ('byteLength' in content) return content.subarray(offset, offset + length);
    try {
      return new Uint8Array(await content.slice(offset, offset + length).arrayBuffer());
    } catch {
      throw new InstallError('unreadable', location, 'it has changed or moved since it was picked');
    }
  }
  return {
    kind: 'file',
    name,
    location,
    size,
    stamp: () => `memory ${contentIds.get(given)}`,
    read: async () => readRange(0, size()),
    readRange,
  };
}

/** A folder with exactly these entries, which may lie anywhere. */
export function folderOf(
  name: string,
  location: string,
  entries: readonly SourceEntry[],
): SourceFolder {
  return { kind: 'folder', name, location, list: async () => entries };
}

/** The names in a relative path, with either slash. */
export const splitPath = (path: string): string[] =>
  path.split(/[\\/]/).filter((name) => name !== '' && name !== '.');

/** Files by relative path as a folder: a game, a mod, or what was dropped on a page. */
export function memoryFolder(name: string, files: FileMap, location = name): SourceFolder {
  return folderTree(name, files, location, memoryFile);
}

/** The folders that these relative paths imply, with the files that `fileOf` makes. */
export function folderTree<Content>(
  name: string,
  files: Iterable<readonly [path: string, content: Content]>,
  location: string,
  fileOf: (name: string, content: Content, location: string) => SourceFile,
): SourceFolder {
  const rows = Array.from(files, ([path, content]) => ({ names: splitPath(path), content }));
  function folderAt(
    depth: number,
    name: string,
    location: string,
    inside: typeof rows,
  ): SourceFolder {
    let entries: SourceEntry[] | undefined;
    function list(): SourceEntry[] {
      const folders = new Map<string, typeof rows>();
      const listed: SourceEntry[] = [];
      for (const row of inside) {
        const child = row.names[depth];
        if (row.names.length === depth + 1) {
          listed.push(fileOf(child, row.content, `${location}/${child}`));
        } else if (child !== undefined) {
          if (!folders.has(child)) folders.set(child, []);
          folders.get(child)!.push(row);
        }
      }
      for (const [child, childRows] of folders) {
        listed.push(folderAt(depth + 1, child, `${location}/${child}`, childRows));
      }
      return listed;
    }
    return { kind: 'folder', name, location, list: async () => (entries ??= list()) };
  }
  return folderAt(0, name, location, rows);
}
