import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { crc32 } from 'node:zlib';

/** Other installed versions may be using theirs. */
const KEPT_FOLDERS = 4;
const KEPT_MS = 60 * 60 * 1000;
/** Lists each file of a cached folder with its checksum. */
const CHECKSUMS = '.checksums.json';

type Files = Iterable<readonly [path: string, bytes: Uint8Array]>;

/** Whether every file is still as it was written. */
function isIntact(folder: string): boolean {
  try {
    const listed: [string, number][] = JSON.parse(readFileSync(join(folder, CHECKSUMS), 'utf8'));
    return (
      listed.length > 0 &&
      listed.every(([path, checksum]) => crc32(readFileSync(join(folder, path))) === checksum)
    );
  } catch {
    return false;
  }
}

function writeFolder(folder: string, files: Files): void {
  const listed: [string, number][] = [];
  for (const [path, bytes] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
    listed.push([path, crc32(bytes)]);
  }
  writeFileSync(join(folder, CHECKSUMS), JSON.stringify(listed));
}

/** Renames a folder before removing it, so that nobody finds half of it. */
function discard(folder: string): void {
  const doomed = mkdtempSync(join(dirname(folder), '.old-'));
  renameSync(folder, join(doomed, basename(folder)));
  rmSync(doomed, { recursive: true });
}

/** Removes older versions, and what interrupted runs left. Whatever resists stays for next time. */
function prune(parent: string): void {
  try {
    const newestFirst = readdirSync(parent)
      .map((name) => ({ name, made: statSync(join(parent, name)).mtimeMs }))
      .sort((a, b) => b.made - a.made);
    newestFirst.forEach(({ name, made }, rank) => {
      if (Date.now() - made < KEPT_MS || (rank < KEPT_FOLDERS && !name.startsWith('.'))) return;
      discard(join(parent, name));
    });
  } catch {
    // Another run is pruning too, or has a file open.
  }
}

/**
 * The folder `name` in `parent`, which is the cache's own, made if it is missing or damaged. It
 * appears whole or not at all, even if the run is stopped or another makes it at the same time.
 */
export async function cachedFolder(
  parent: string,
  name: string,
  make: () => Promise<Files>,
): Promise<string> {
  const folder = join(parent, name);
  if (isIntact(folder)) return folder;
  mkdirSync(parent, { recursive: true });
  const unfinished = mkdtempSync(join(parent, '.new-'));
  try {
    writeFolder(unfinished, await make());
    // Another run may have finished meanwhile, and be reading its folder.
    if (existsSync(folder) && !isIntact(folder)) discard(folder);
    renameSync(unfinished, folder);
  } catch (error) {
    rmSync(unfinished, { recursive: true, force: true });
    if (!isIntact(folder)) throw error;
  }
  prune(parent);
  return folder;
}
