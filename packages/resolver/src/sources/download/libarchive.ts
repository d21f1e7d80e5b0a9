// Reads .7z and .rar. Both pack their files as one stream, so all of it is unpacked at once.
import type { LibarchiveWasm } from 'libarchive-wasm';
import type { SourceFile } from '../files.js';
import type { PackedFile, Unpacking } from './unpacking.js';

/** The library's heap ends at 2 GiB, and holds the download and its dictionary. */
const MAX_BYTES = 1.5 * 2 ** 30;
const CHUNK_BYTES = 2 ** 22;
const REGULAR_FILE = 0o100000;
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

export async function unpackWithLibarchive(unpacking: Unpacking): Promise<PackedFile[]> {
  const { download, tools } = unpacking;
  if (!tools.libarchive) return unpacking.refuse('no reader of .7z and .rar was given');
  if (download.size() > MAX_BYTES) unpacking.refuse('it is over the limit of 1.5 GiB');
  const library = await tools.libarchive();
  const chunk: number = library.module._malloc(CHUNK_BYTES);
  const archive = library.read_new_memory(
    await copyIn(library, download),
    download.size(),
    NO_PASSWORD,
  );
  const files: PackedFile[] = [];
  for (let entry; (entry = library.read_next_entry(archive));) {
    const [path, size] = [library.entry_pathname(entry), Number(library.entry_size(entry))];
    unpacking.admit(size);
    if (library.entry_is_encrypted(entry)) break;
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
