import { ByteReader } from '../bytes/byte-reader.js';
import { ByteWriter } from '../bytes/byte-writer.js';
import { depotHash, isHashPath, normalizeDepotPath } from '../bytes/depot-path.js';
import { hasMagic } from '../bytes/text.js';
import * as layout from './layout.js';

export interface WriteArchiveOptions {
  /** Whether to list the paths, as mods do and the game's archives do not. Default: true. */
  readonly names?: boolean;
}

const PAGE_BYTES = 4096;
const PADDING = 0xd9;
const SHA1_BYTES = 20;
const CR2W_BUFFER_TABLE_OFFSET = 100;
const CR2W_BUFFER_ROW_BYTES = 24;

/** A CR2W file is stored as its body, then each buffer. Anything else is one segment. */
function splitSegments(bytes: Uint8Array): { storedSize: number; size: number }[] {
  const buffers = [];
  if (hasMagic(bytes, 'CR2W')) {
    const table = new ByteReader(bytes, undefined, CR2W_BUFFER_TABLE_OFFSET);
    const [start, count] = [table.u32(), table.u32()];
    for (let buffer = 0; buffer < count; buffer++) {
      const sizes = table.at(start + buffer * CR2W_BUFFER_ROW_BYTES + 12);
      buffers.push({ storedSize: sizes.u32(), size: sizes.u32() });
    }
  }
  const size = buffers.reduce((rest, buffer) => rest - buffer.storedSize, bytes.length);
  return [{ storedSize: size, size }, ...buffers];
}

let crcTable: Int32Array | undefined;

/** CRC-64/XZ, in 32-bit halves. */
export function crc64(bytes: Uint8Array): bigint {
  const table = (crcTable ??= new Int32Array(
    BigUint64Array.from({ length: 256 }, (_, byte) => {
      let value = BigInt(byte);
      for (let bit = 0; bit < 8; bit++)
        value = (value >> 1n) ^ ((value & 1n) * 0xc96c5795d7870f42n);
      return value;
    }).buffer,
  ));
  let [low, high] = [-1, -1];
  for (let index = 0; index < bytes.length; index++) {
    const row = ((low ^ bytes[index]) & 0xff) * 2;
    low = table[row] ^ ((low >>> 8) | (high << 24));
    high = table[row + 1] ^ (high >>> 8);
  }
  return (BigInt(~high >>> 0) << 32n) | BigInt(~low >>> 0);
}

function writePathBlock(out: ByteWriter, paths: readonly string[]): void {
  const text = Uint8Array.from(`${paths.join('\0')}\0`, (letter) => letter.charCodeAt(0));
  out.setU32(layout.HEADER_BYTES - 4, layout.PATH_BLOCK_HEADER_BYTES + text.length);
  out.text(layout.PATH_BLOCK_MAGIC).u32(1).u32(text.length).u32(text.length);
  out.u32(paths.length).bytes(text);
}

/** Packs files, by depot path, into an `.archive`. Nothing is compressed. */
export function writeArchive(
  files: Iterable<readonly [path: string, bytes: Uint8Array]>,
  { names = true }: WriteArchiveOptions = {},
): Uint8Array {
  const byHash = new Map(Array.from(files, (file) => [depotHash(file[0]), file]));
  const out = new ByteWriter().text(layout.ARCHIVE_MAGIC).u32(layout.ARCHIVE_VERSION);
  out.reserve(layout.PATH_BLOCK_OFFSET - out.length);
  const paths = names ? [...byHash.values()].filter(([path]) => !isHashPath(path)) : [];
  if (paths.length > 0) {
    writePathBlock(
      out,
      paths.map(([path]) => normalizeDepotPath(path)),
    );
  }

  const entries = new ByteWriter();
  const segments = new ByteWriter();
  const segmentCount = (): number => segments.length / layout.SEGMENT_BYTES;
  for (const hash of BigUint64Array.from(byHash.keys()).sort()) {
    const [, bytes] = byHash.get(hash)!;
    const first = segmentCount();
    let offset = out.length;
    for (const { storedSize, size } of splitSegments(bytes)) {
      segments.u64(offset).u32(storedSize).u32(size);
      offset += storedSize;
    }
    out.bytes(bytes);
    const inlineBuffers = Math.max(0, segmentCount() - first - 2);
    entries.u64(hash).u64(0).u32(inlineBuffers).u32(first).u32(segmentCount());
    entries.u32(0).u32(0).reserve(SHA1_BYTES);
  }

  const tables = new ByteWriter().u32(byHash.size).u32(segmentCount()).u32(0);
  const checked = tables.bytes(entries.finish()).bytes(segments.finish()).finish();
  const indexSize = layout.INDEX_COUNTS_OFFSET + checked.length;
  out.align(PAGE_BYTES, PADDING).setU64(8, out.length).setU32(16, indexSize);
  out
    .u32(8)
    .u32(indexSize - 8)
    .u64(crc64(checked))
    .bytes(checked);
  return out.align(PAGE_BYTES, PADDING).setU64(32, out.length).finish();
}
