// Reads .7z and .rar. Both pack their files as one stream, so all of it is unpacked at once.
import type { LibarchiveWasm } from 'libarchive-wasm';
import type { SourceFile } from '../files.js';
import type { PackedFile, Unpacking } from './unpacking.js';

/** The library's heap ends at 2 GiB, and holds the download and its dictionary. */
const MAX_BYTES = 1.5 * 2 ** 30;
const CHUNK_BYTES = 2 ** 22;
const REGULAR_FILE = 0o100000;
const START_BYTES = 32;
const [RAR4_END, RAR5_END] = [0x7b, 5];
/** A null pointer. The library's types ask for a string, and it fails on an empty one. */
const NO_PASSWORD = null as unknown as string;

async function copyIn({ module }: LibarchiveWasm, download: SourceFile): Promise<number> {
  const pointer: number = module._malloc(download.size());
  if (!pointer) throw new Error('there is not enough memory');
  for (let at = 0; at < download.size(); at += CHUNK_BYTES) {
    module.HEAP8.set(await download.readRange(at, CHUNK_BYTES), pointer + at);
  }
  return pointer;
}

/** libarchive takes a download that stops between two files for a whole one. */
async function isCutShort(download: SourceFile): Promise<boolean> {
  const size = download.size();
  if (size < START_BYTES) return true;
  const start = await download.readRange(0, START_BYTES);
  if (start[0] === '7'.charCodeAt(0)) {
    // A 7z starts with the offset and size of its directory, which comes last.
    const view = new DataView(start.buffer, start.byteOffset);
    return view.getBigUint64(12, true) + view.getBigUint64(20, true) > size - START_BYTES;
  }
  // A rar closes with a short block of its own. Version 5 has a 1 in its signature.
  const end = await download.readRange(size - START_BYTES, START_BYTES);
  return start[6] === 1 ? end.at(-3) !== RAR5_END : !end.includes(RAR4_END);
}

export async function unpackWithLibarchive(unpacking: Unpacking): Promise<PackedFile[]> {
  const { download, tools } = unpacking;
  if (!tools.libarchive) return unpacking.refuse('no reader of .7z and .rar was given');
  if (download.size() > MAX_BYTES) unpacking.refuse('it is over the limit of 1.5 GiB');
  if (await isCutShort(download)) throw new Error('it is cut short');
  // Our public types leave its type out, as its declarations do not compile in a user's program.
  const library = (await tools.libarchive()) as LibarchiveWasm;
  const chunk: number = library.module._malloc(CHUNK_BYTES);
  const archive = library.read_new_memory(
    await copyIn(library, download),
    download.size(),
    NO_PASSWORD,
  );
  const files: PackedFile[] = [];
  const paths = new Set<string>();
  for (let entry; (entry = library.read_next_entry(archive));) {
    const [path, size] = [library.entry_pathname(entry), Number(library.entry_size(entry))];
    unpacking.admit(size);
    if (library.entry_is_encrypted(entry)) break;
    // The library gives `*` for each letter outside ASCII in a 7z, so two names can become one.
    if (path.includes('*') && paths.has(path)) {
      unpacking.refuse(`two names like ${path} differ only in letters outside ASCII`);
    }
    paths.add(path);
    if (library.entry_filetype(entry) !== REGULAR_FILE) continue;
    const { append, readRange } = unpacking.slot(size);
    let filled = 0;
    for (let count; (count = library.read_data(archive, chunk, CHUNK_BYTES)); filled += count) {
      append(new Uint8Array(library.module.HEAP8.buffer, chunk, count));
    }
    if (filled !== size) throw new Error(`${path} is cut short`);
    files.push({ path, size, readRange });
  }
  if (library.read_has_encrypted_entries(archive) > 0) unpacking.refuse('it needs a password');
  // The list of entries also ends where it is damaged.
  const fault: string = library.error_string(archive);
  if (fault) throw new Error(fault);
  return files;
}
