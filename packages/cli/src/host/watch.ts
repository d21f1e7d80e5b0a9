import { type FSWatcher, readdirSync, statSync, watch } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

/** A save is often several writes: wait for a pause, but not for ever. */
const QUIET_MS = 60;
const LONGEST_WAIT_MS = 500;
/** Elsewhere Node imitates recursion file by file, and loses a file that is saved by renaming. */
const RECURSES = process.platform === 'win32' || process.platform === 'darwin';

interface Target {
  readonly folder: string;
  readonly recursive: boolean;
  /** The only entry of the folder that matters. */
  readonly name?: string;
  /** That entry only holds the path, so it matters when it is moved, made or removed. */
  readonly isAbove?: boolean;
}

export interface Watcher {
  /** Watches these files and folders from now on. They need not exist yet. */
  set(paths: readonly string[]): void;
  close(): void;
}

/** Tells a folder from a new one of the same name. Undefined when there is none. */
function folderId(path: string): string | undefined {
  try {
    const stats = statSync(path);
    return stats.isDirectory() ? `${stats.dev} ${stats.ino} ${stats.birthtimeMs}` : undefined;
  } catch {
    return undefined;
  }
}

function* foldersIn(folder: string, seen: Set<string>): Generator<string> {
  const id = folderId(folder);
  if (id === undefined || seen.has(id)) return;
  seen.add(id);
  yield folder;
  if (RECURSES) return;
  try {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      if (!entry.isFile() && entry.name !== '.git')
        yield* foldersIn(join(folder, entry.name), seen);
    }
  } catch {
    // It went away meanwhile, which its parent reports.
  }
}

/** Tools replace files and whole folders, so a path is also watched from every folder above it. */
function* targetsFor(path: string, seen: Set<string>): Generator<Target> {
  for (let child = path; dirname(child) !== child; child = dirname(child)) {
    const name = basename(child).toLowerCase();
    yield { folder: dirname(child), recursive: false, name, isAbove: child !== path };
  }
  for (const folder of foldersIn(path, seen)) yield { folder, recursive: RECURSES };
}

export function createWatcher(
  onChange: () => void,
  onFailure: (error: unknown, folder: string) => void,
): Watcher {
  let open = new Map<string, FSWatcher | undefined>();
  let paths: readonly string[] = [];
  let timer: NodeJS.Timeout | undefined;
  let deadline = Infinity;

  function settle(): void {
    deadline = Math.min(deadline, performance.now() + LONGEST_WAIT_MS);
    clearTimeout(timer);
    const fire = (): void => {
      deadline = Infinity;
      set(paths);
      onChange();
    };
    timer = setTimeout(fire, Math.max(0, Math.min(QUIET_MS, deadline - performance.now())));
  }

  function start({ folder, recursive, name, isAbove }: Target): FSWatcher | undefined {
    try {
      return watch(folder, { recursive }, (event, changed) => {
        if (isAbove && event !== 'rename') return;
        if (!name || !changed || changed.toLowerCase() === name) settle();
      }).on('error', settle);
    } catch (error) {
      if (!isAbove && (error as NodeJS.ErrnoException).code !== 'ENOENT') onFailure(error, folder);
      return undefined;
    }
  }

  function set(wanted: readonly string[]): void {
    paths = wanted;
    const next = new Map<string, FSWatcher | undefined>();
    const seen = new Set<string>();
    for (const target of wanted.flatMap((path) => [...targetsFor(resolve(path), seen)])) {
      const key = JSON.stringify([target, folderId(target.folder)]);
      if (!next.has(key)) next.set(key, open.has(key) ? open.get(key) : start(target));
    }
    for (const [key, watcher] of open) if (!next.has(key)) watcher?.close();
    open = next;
  }

  return {
    set,
    close() {
      clearTimeout(timer);
      set([]);
    },
  };
}
