import type { Note } from '@v/body-plan';
import type { SourceFile, SourceFolder } from '../files.js';
import { folderTree, splitPath } from '../memory.js';
import { type PackedFile, Unpacking, type UnpackTools } from './unpacking.js';

export const isDownload = (name: string): boolean => /\.(?:zip|7z|rar)$/i.test(name);

const escapesRoot = (path: string): boolean =>
  /^(?:[\\/]|[a-z]:)/i.test(path) || splitPath(path).includes('..');

/** Folders have entries of their own, and macOS adds a shadow of every file. */
const holdsNothing = (path: string): boolean => /[\\/]$|^__MACOSX[\\/]/.test(path);

export interface OpenedDownload {
  readonly folder: SourceFolder;
  readonly notes: readonly Note[];
}

/** By content, as uploads are often renamed: a 7z starts with "7z", and a rar with "Ra". */
async function listFiles(unpacking: Unpacking): Promise<PackedFile[]> {
  try {
    const magic = String.fromCharCode(...(await unpacking.download.readRange(0, 2)));
    return magic === '7z' || magic === 'Ra'
      ? await (await import('./libarchive.js')).unpackWithLibarchive(unpacking)
      : await (await import('./zip.js')).listZip(unpacking);
  } catch (error) {
    throw unpacking.failure(error);
  }
}

/** A `.zip`, `.7z` or `.rar` as a folder. */
export async function openDownload(
  download: SourceFile,
  tools: UnpackTools,
): Promise<OpenedDownload> {
  const file = download.location;
  const files = await listFiles(new Unpacking(download, tools));
  const notes = files
    .filter(({ path }) => escapesRoot(path))
    .map(({ path }): Note => {
      const message = `Skipped ${JSON.stringify(path)}: it points outside the download.`;
      return { code: 'zip-entry-escapes', file, message, entry: path };
    });
  const folder = folderTree(
    download.name,
    files
      .filter(({ path }) => !escapesRoot(path) && !holdsNothing(path))
      .map((packed) => [packed.path, packed] as const),
    file,
    (name, { size, readRange }, location) => ({
      kind: 'file',
      name,
      location,
      size: () => size,
      stamp: () => download.stamp(),
      read: () => readRange(0, size),
      readRange,
    }),
  );
  return { folder, notes };
}
