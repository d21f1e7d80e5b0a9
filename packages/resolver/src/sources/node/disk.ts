import {
  closeSync,
  openSync,
  readdirSync,
  readSync,
  realpathSync,
  statSync,
  type Stats,
} from 'node:fs';
import { basename, resolve, sep } from 'node:path';
import type { SourceEntry, SourceFile, SourceFolder } from '../files.js';
import { InstallError } from '../install-error.js';
import { systemCause } from './system-cause.js';

// Reads are synchronous: for thousands of small files, a trip through the thread pool costs more
// than the read. No file stays open, since Windows would not let a modder replace it.

/** The most that one `readSync` takes. */
const MAX_READ_BYTES = 2 ** 31 - 1;

/** Runs a call to the file system, and throws its refusal as an `InstallError`. */
export function attempt<Result>(location: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const missing = code === 'ENOENT' || code === 'ENOTDIR';
    throw new InstallError(
      missing ? 'not-found' : 'unreadable',
      location,
      systemCause(code) ?? message,
    );
  }
}

class DiskFile implements SourceFile {
  readonly kind = 'file';
  #stats?: { size: number; stamp: string };

  constructor(
    readonly name: string,
    readonly location: string,
  ) {}

  size(): number {
    return this.#stat().size;
  }

  stamp(): string {
    return this.#stat().stamp;
  }

  read(): Promise<Uint8Array> {
    return this.readRange(0, Infinity);
  }

  async readRange(offset: number, length: number): Promise<Uint8Array> {
    const wanted = Math.min(length, this.size() - offset);
    if (wanted <= 0) return new Uint8Array();
    if (wanted > MAX_READ_BYTES) throw new InstallError('unreadable', this.location, 'over 2 GiB');
    return attempt(this.location, () => {
      const bytes = new Uint8Array(Buffer.allocUnsafeSlow(wanted).buffer);
      const descriptor = openSync(this.location, 'r');
      try {
        for (let filled = 0; filled < wanted;) {
          const count = readSync(descriptor, bytes, filled, wanted - filled, offset + filled);
          if (count === 0) return bytes.slice(0, filled);
          filled += count;
        }
        return bytes;
      } finally {
        closeSync(descriptor);
      }
    });
  }

  #stat(): { size: number; stamp: string } {
    if (!this.#stats) {
      const { size, mtimeMs, ctimeMs } = attempt(this.location, () => statSync(this.location));
      // Copying over a file can keep its size and modified time, but not the time of change.
      this.#stats = { size, stamp: `${size} ${mtimeMs} ${ctimeMs}` };
    }
    return this.#stats;
  }
}

class DiskFolder implements SourceFolder {
  readonly kind = 'folder';

  constructor(
    readonly name: string,
    readonly location: string,
    readonly parent?: DiskFolder,
  ) {}

  async list(): Promise<SourceEntry[]> {
    const listed = attempt(this.location, () =>
      readdirSync(this.location, { withFileTypes: true }),
    );
    const prefix = this.location.endsWith(sep) ? this.location : this.location + sep;
    const entries: SourceEntry[] = [];
    for (const entry of listed) {
      const location = prefix + entry.name;
      const kind = entry.isFile() || entry.isDirectory() ? entry : this.#follow(location);
      if (kind?.isFile()) entries.push(new DiskFile(entry.name, location));
      else if (kind?.isDirectory()) entries.push(new DiskFolder(entry.name, location, this));
    }
    return entries;
  }

  /** What a link or junction leads to; nothing if it dangles or leads back to a folder above. */
  #follow(location: string): Stats | undefined {
    try {
      const stats = statSync(location);
      return stats.isDirectory() && this.#liesIn(realpathSync(location)) ? undefined : stats;
    } catch {
      return undefined;
    }
  }

  #liesIn(real: string): boolean {
    const inside = `${realpathSync(this.location)}${sep}`.startsWith(
      real.endsWith(sep) ? real : real + sep,
    );
    return inside || (this.parent !== undefined && this.parent.#liesIn(real));
  }
}

/** A file or folder on disk, as a source. */
export function diskEntry(path: string): SourceEntry {
  const location = resolve(path);
  const stats = attempt(location, () => statSync(location));
  if (stats.isDirectory()) return new DiskFolder(basename(location), location);
  if (stats.isFile()) return new DiskFile(basename(location), location);
  throw new InstallError('unreadable', location, 'neither a file nor a folder');
}
