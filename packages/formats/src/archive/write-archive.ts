import { ByteReader } from '../bytes/byte-reader.js';
import { ByteWriter } from '../bytes/byte-writer.js';
import { depotHash, isHashPath, normalizeDepotPath } from '../bytes/depot-path.js';
import { hasMagic } from '../bytes/text.js';
import { CR2W, TABLE } from '../cr2w/layout.js';
import { readEntries } from '../cr2w/sections.js';
import { FormatError } from '../errors.js';
import { crc64 } from './crc64.js';
import * as layout from './layout.js';

export interface WriteArchiveOptions {
  /** Whether to list the paths, as mods do and the game's archives do not. Default: true. */
  readonly names?: boolean;
}

const PADDING = 0xd9;
/** 1 January 2021 as a Windows file time. No real entry has none, and a fixed one repeats a build. */
const ENTRY_TIME = 132_539_328_000_000_000n;
/** The SHA-1 of no bytes, which WolvenKit writes for nearly every entry. */
const ENTRY_SHA1 = Uint8Array.from(
  'da39a3ee5e6b4b0d3255bfef95601890afd80709'.match(/../g)!,
  (byte) => parseInt(byte, 16),
);

/** A CR2W file is stored as its body, then each buffer. Anything else is one segment. */
export function splitSegments(bytes: Uint8Array): { storedSize: number; size: number }[] {
  if (!hasMagic(bytes, 'CR2W')) return [{ storedSize: bytes.length, size: bytes.length }];
  const file = new ByteReader(bytes);
  const size = file.at(CR2W.objectsEndAt).u32();
  const buffers = readEntries(file, TABLE.buffers, (row) => {
    row.skip(12);
    return { storedSize: row.u32(), size: row.u32() };
  });
  return [{ storedSize: size, size }, ...buffers];
}

function writePathBlock(out: ByteWriter, paths: readonly string[]): void {
  const text = Uint8Array.from(`${paths.join('\0')}\0`, (letter) => letter.charCodeAt(0));
  out.setU32(layout.HEADER_BYTES - 4, layout.PATH_BLOCK_HEADER_BYTES + text.length);
  out.text(layout.PATH_BLOCK_MAGIC).u32(1).u32(text.length).u32(text.length);
  out.u32(paths.length).bytes(text);
}

/** Packs files, by depot path, into an `.archive`. Nothing is compressed, and no path may repeat. */
export function writeArchive(
  files: Iterable<readonly [path: string, bytes: Uint8Array]>,
  { names = true }: WriteArchiveOptions = {},
): Uint8Array {
  const byHash = new Map<bigint, readonly [path: string, bytes: Uint8Array]>();
  for (const file of files) {
    const hash = depotHash(file[0]);
    if (byHash.has(hash)) throw new FormatError('unsound', `${file[0]} is given twice`);
    byHash.set(hash, file);
  }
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
    entries.u64(hash).u64(ENTRY_TIME).u32(inlineBuffers).u32(first).u32(segmentCount());
    entries.u32(0).u32(0).bytes(ENTRY_SHA1);
  }

  const tables = new ByteWriter().u32(byHash.size).u32(segmentCount()).u32(0);
  const checked = tables.bytes(entries.finish()).bytes(segments.finish()).finish();
  const indexSize = layout.INDEX_COUNTS_OFFSET + checked.length;
  out
    .align(layout.PAGE_BYTES, PADDING)
    .setU64(layout.INDEX_POSITION_OFFSET, out.length)
    .setU32(layout.INDEX_POSITION_OFFSET + 8, indexSize);
  out
    .u32(8)
    .u32(indexSize - 8)
    .u64(crc64(checked))
    .bytes(checked);
  return out.align(layout.PAGE_BYTES, PADDING).setU64(layout.FILE_SIZE_OFFSET, out.length).finish();
}
