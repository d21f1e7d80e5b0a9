import {
  ERR_INVALID_CRC32,
  type FileEntry,
  Reader,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core-native.js';
import type { SourceFile } from '../files.js';
import { MEMORY_BYTES, type PackedFile, type Slot, type Unpacking } from './unpacking.js';

const STORED = 0;
/** Stored, Deflate, and the Deflate64 that Windows uses for large files. */
const READABLE_METHODS = [STORED, 8, 9];
const LOCAL_HEADER_BYTES = 30;

class RangeReader extends Reader<SourceFile> {
  readonly #source: SourceFile;

  constructor(source: SourceFile) {
    super(source);
    this.#source = source;
    this.size = source.size();
  }

  override readUint8Array(offset: number, length: number): Promise<Uint8Array> {
    return this.#source.readRange(offset, length);
  }
}

/** Where an entry's bytes start: after its header, which ends in the lengths of two fields. */
async function dataOffset(zip: SourceFile, { offset }: FileEntry): Promise<number> {
  const header = await zip.readRange(offset, LOCAL_HEADER_BYTES);
  const lengthAt = (at: number): number => header[at] + 256 * header[at + 1];
  return offset + LOCAL_HEADER_BYTES + lengthAt(26) + lengthAt(28);
}

async function inflate(entry: FileEntry, unpacking: Unpacking): Promise<Slot> {
  try {
    const slot = unpacking.slot(entry.uncompressedSize);
    await entry.getData(new WritableStream({ write: slot.append }));
    return slot;
  } catch (error) {
    const isChecksum = (error as Error).message === ERR_INVALID_CRC32;
    throw unpacking.failure(isChecksum ? `${entry.filename} fails its checksum` : error);
  }
}

/** An entry, unpacked when it is first read. A large stored one is read where it lies. */
function packedFile(entry: FileEntry, unpacking: Unpacking): PackedFile {
  const { filename: path, uncompressedSize: size } = entry;
  const { download } = unpacking;
  const inPlace = entry.compressionMethod === STORED && size > MEMORY_BYTES;
  let start: Promise<number> | undefined;
  let slot: Promise<Slot> | undefined;
  return {
    path,
    size,
    async readRange(offset, length) {
      if (!inPlace) return (await (slot ??= inflate(entry, unpacking))).readRange(offset, length);
      const at = (await (start ??= dataOffset(download, entry))) + offset;
      return download.readRange(at, Math.max(0, Math.min(length, size - offset)));
    },
  };
}

/** Lists a zip from its directory alone. */
export async function listZip(unpacking: Unpacking): Promise<PackedFile[]> {
  const { download } = unpacking;
  const zip = new ZipReader(new RangeReader(download), {
    useWebWorkers: false,
    checkCrc32: true,
    filenameValidation: 'tolerant',
  });
  const files: PackedFile[] = [];
  let packedBytes = 0;
  for await (const entry of zip.getEntriesGenerator()) {
    unpacking.admit(entry.uncompressedSize);
    if (entry.encrypted) unpacking.refuse('it needs a password');
    if (!READABLE_METHODS.includes(entry.compressionMethod)) {
      unpacking.refuse(`${entry.filename} is not packed with Deflate`);
    }
    if ((packedBytes += entry.compressedSize) > download.size()) {
      throw new Error('its entries overlap');
    }
    if (!entry.directory && !entry.symlink) files.push(packedFile(entry, unpacking));
  }
  // A small zip costs little to check whole, so damage stops the mount instead of one part.
  if (unpacking.bytes <= MEMORY_BYTES) for (const file of files) await file.readRange(0, 0);
  return files;
}
