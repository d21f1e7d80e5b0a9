// Getting files in and out of a page.
import type { DroppedFile } from '../engine/api.js';

/** A mod's folder may be a repository, or hold a project's art, none of which the game reads. */
const SKIPPED = /\/(\.git|node_modules|source\/raw)$/i;
const MAX_FILES = 200_000;
const DOWNLOAD_START_MS = 60_000;

async function walk(entry: FileSystemEntry, files: DroppedFile[]): Promise<void> {
  if (files.length > MAX_FILES)
    throw new Error('That is over 200,000 files. Drop one mod at a time.');
  if (entry.isFile) {
    const file = await new Promise<File>((...settle) =>
      (entry as FileSystemFileEntry).file(...settle),
    );
    files.push([entry.fullPath.slice(1), file]);
  } else if (!SKIPPED.test(entry.fullPath)) {
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    for (;;) {
      const batch = await new Promise<FileSystemEntry[]>((...settle) =>
        reader.readEntries(...settle),
      );
      if (batch.length === 0) return;
      await Promise.all(batch.map((child) => walk(child, files)));
    }
  }
}

/** Every file of a drop, folders included. Call it during the event, while they are on offer. */
export async function readDrop(transfer: DataTransfer): Promise<DroppedFile[]> {
  const files: DroppedFile[] = [];
  const walks = Array.from(transfer.items, async (item) => {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    if (entry) await walk(entry, files);
    else if (file) files.push([file.name, file]);
  });
  await Promise.all(walks);
  return files.sort(([a], [b]) => (a < b ? -1 : 1));
}

export function pickFiles(kind: 'files' | 'folder', onPick: (files: DroppedFile[]) => void): void {
  const input = document.createElement('input');
  Object.assign(input, { type: 'file', multiple: true, webkitdirectory: kind === 'folder' });
  input.addEventListener('change', () =>
    onPick(Array.from(input.files!, (file) => [file.webkitRelativePath || file.name, file])),
  );
  input.click();
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS);
}
