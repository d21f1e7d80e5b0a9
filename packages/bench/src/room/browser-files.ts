// Getting files in and out of a page.
import type { DroppedFile } from '../engine/api.js';

/** A mod's folder may be a repository, or hold a project's art, none of which the game reads. */
const SKIPPED = /\/(\.git|node_modules|source\/raw)(\/|$)/i;
const MAX_FILES = 200_000;
const DOWNLOAD_START_MS = 60_000;

async function walk(entry: FileSystemEntry, path: string, files: DroppedFile[]): Promise<void> {
  if (files.length > MAX_FILES)
    throw new Error('That is over 200,000 files. Drop one mod at a time.');
  if (entry.isFile) {
    const file = await new Promise<File>((...settle) =>
      (entry as FileSystemFileEntry).file(...settle),
    );
    files.push([path, file]);
  } else if (!SKIPPED.test(`/${path}`)) {
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    for (;;) {
      const batch = await new Promise<FileSystemEntry[]>((...settle) =>
        reader.readEntries(...settle),
      );
      if (batch.length === 0) return;
      await Promise.all(batch.map((child) => walk(child, `${path}/${child.name}`, files)));
    }
  }
}

/** Every file of a drop, folders included. Call it during the event, while they are on offer. */
export async function readDrop(transfer: DataTransfer): Promise<DroppedFile[]> {
  const files: DroppedFile[] = [];
  const folders: string[] = [];
  const walks = Array.from(transfer.items, async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (!entry?.isDirectory) return file && files.push([file.name, file]);
    // Two folders of one name, as from a search, must not merge.
    const count = folders.filter((name) => name === entry.name).length;
    const name = count > 0 ? `${entry.name} (${count + 1})` : entry.name;
    folders.push(entry.name);
    // The folder itself is listed, so that an empty one can be named.
    files.push([`${name}/`, new Uint8Array()]);
    return walk(entry, name, files);
  });
  await Promise.all(walks);
  return files.sort(([a], [b]) => Number(a > b) - Number(a < b));
}

export function pickFiles(kind: 'files' | 'folder', onPick: (files: DroppedFile[]) => void): void {
  const input = document.createElement('input');
  Object.assign(input, { type: 'file', multiple: true, webkitdirectory: kind === 'folder' });
  input.addEventListener('change', () =>
    onPick(
      Array.from(input.files!, (file): DroppedFile => [
        file.webkitRelativePath || file.name,
        file,
      ]).filter(([path]) => !SKIPPED.test(`/${path}`)),
    ),
  );
  input.click();
}

export function download(name: string, content: Blob | Uint8Array): void {
  const href = URL.createObjectURL(
    new Blob([content as BlobPart], { type: 'application/octet-stream' }),
  );
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS);
}
