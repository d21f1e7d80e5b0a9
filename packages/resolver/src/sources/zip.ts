import { crc32, FormatError } from '@v/formats';
import type { Note } from '../notes.js';
import type { SourceFile, SourceFolder } from './files.js';
import { memoryFolder, splitPath } from './memory.js';
import { readZipDirectory } from './zip-directory.js';

/** A zip is unpacked in memory. The largest clothing packs take a few hundred MiB. */
const MAX_BYTES = 2 ** 31 - 1;
const MAX_ENTRIES = 100_000;
/** Past a fixed allowance, a zip may grow this many times. Deflate itself can reach 1,032. */
const MAX_GROWTH = 100;
const GROWTH_ALLOWANCE = 128 * 2 ** 20;
/** Stored, and Deflate. */
const READABLE_METHODS = [0, 8];

const escapesRoot = (path: string): boolean =>
  /^(?:[\\/]|[a-z]:)/i.test(path) || splitPath(path).includes('..');

/** Folders have entries of their own, and macOS adds a shadow of every file. */
const holdsNothing = (path: string): boolean => /[\\/]$|^__MACOSX[\\/]/.test(path);

export interface OpenedZip {
  readonly folder: SourceFolder;
  readonly notes: readonly Note[];
}

/** Unpacks a zip in memory, once its directory shows that it is no bomb. Nothing is written. */
export async function openZip(zip: SourceFile): Promise<OpenedZip> {
  const file = zip.location;
  function refuse(reason: string): never {
    throw new FormatError('limit', `${reason}; unpack it and give the folder`, { file });
  }
  if (zip.size() > MAX_BYTES) refuse('the zip is over the limit of 2 GiB');
  const [{ unzipSync }, bytes] = await Promise.all([import('fflate'), zip.read()]);
  const mostBytes = Math.min(MAX_BYTES, GROWTH_ALLOWANCE + MAX_GROWTH * bytes.length);
  const notes: Note[] = [];
  const total = { entries: 0, stored: 0, unpacked: 0 };
  try {
    unzipSync(bytes, {
      filter({ name, size, originalSize, compression }) {
        if (!READABLE_METHODS.includes(compression)) refuse(`${name} is not packed with Deflate`);
        if (++total.entries > MAX_ENTRIES) refuse(`the zip has over ${MAX_ENTRIES} entries`);
        total.unpacked += originalSize;
        if (total.unpacked > mostBytes) refuse(`the zip unpacks to over ${mostBytes} bytes`);
        total.stored += size;
        if (total.stored > bytes.length) throw new Error('its entries overlap');
        if (escapesRoot(name)) {
          const message = `Skipped ${JSON.stringify(name)}: it points outside the zip.`;
          notes.push({ code: 'zip-entry-escapes', file, message, entry: name });
        }
        return false;
      },
    });
    const rows = readZipDirectory(bytes, total.entries);
    if (rows.some(({ isEncrypted }) => isEncrypted)) refuse('the zip needs a password');
    // fflate goes through the entries in the directory's order, and checks none.
    const checksums = new Map<string, number>();
    let row = 0;
    const files = unzipSync(bytes, {
      filter({ name }) {
        checksums.set(name, rows[row++].checksum);
        return !escapesRoot(name) && !holdsNothing(name);
      },
    });
    for (const [name, content] of Object.entries(files)) {
      if (crc32(content) !== checksums.get(name)) throw new Error(`${name} fails its checksum`);
    }
    return { folder: memoryFolder(zip.name, Object.entries(files), file), notes };
  } catch (error) {
    if (error instanceof FormatError) throw error;
    const cause = error instanceof Error ? error.message : String(error);
    throw new FormatError('corrupt', `the zip does not unpack: ${cause}`, { file });
  }
}
