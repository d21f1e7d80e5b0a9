import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';

/** Other installed versions may be using theirs. */
const KEPT_FOLDERS = 4;
const KEPT_MS = 60 * 60 * 1000;

type Files = Iterable<readonly [path: string, bytes: Uint8Array]>;

/** Removes older versions, and what interrupted runs left. Whatever resists stays for next time. */
function prune(parent: string): void {
  try {
    const newestFirst = readdirSync(parent)
      .map((name) => ({ name, made: statSync(join(parent, name)).mtimeMs }))
      .sort((a, b) => b.made - a.made);
    newestFirst.forEach(({ name, made }, rank) => {
      if (Date.now() - made < KEPT_MS || (rank < KEPT_FOLDERS && !name.startsWith('.'))) return;
      // Renamed first, so that nobody finds half of it.
      const doomed = join(parent, `.old${name}`);
      renameSync(join(parent, name), doomed);
      rmSync(doomed, { recursive: true });
    });
  } catch {
    // Another run is pruning too, or has a file open.
  }
}

/**
 * The folder `name` in `parent`, which is the cache's own, made if it is not there. It appears whole
 * or not at all, even if the run is stopped or another makes it at the same time.
 */
export async function cachedFolder(
  parent: string,
  name: string,
  make: () => Promise<Files>,
): Promise<string> {
  const folder = join(parent, name);
  if (existsSync(folder)) return folder;
  mkdirSync(parent, { recursive: true });
  const unfinished = mkdtempSync(join(parent, '.new-'));
  try {
    for (const [path, bytes] of await make()) {
      mkdirSync(dirname(join(unfinished, path)), { recursive: true });
      writeFileSync(join(unfinished, path), bytes);
    }
    renameSync(unfinished, folder);
  } catch (error) {
    rmSync(unfinished, { recursive: true, force: true });
    if (!existsSync(folder)) throw error;
  }
  prune(parent);
  return folder;
}
