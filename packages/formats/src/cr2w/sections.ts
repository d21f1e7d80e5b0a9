import type { ByteReader } from '../bytes/byte-reader.js';
import { ByteWriter } from '../bytes/byte-writer.js';
import { crc32 } from '../bytes/hash.js';
import { CR2W, TABLE, TABLE_ENTRY_BYTES } from './layout.js';
import { StoredBuffer } from './red-node.js';

export interface ExportSection {
  /** An index into the names. */
  readonly className: number;
  readonly flags: number;
  /** An export's index plus one, or 0. */
  readonly parent: number;
  readonly body: Uint8Array;
}

/** A CR2W file cut into its parts, less the offsets, sizes and checksums that follow from them. */
export interface Cr2wSections {
  /** The header's version, flags, time and build. */
  readonly stamp: Uint8Array;
  readonly names: readonly { readonly text: Uint8Array; readonly hash: number }[];
  readonly imports: readonly {
    readonly text: Uint8Array;
    readonly className: number;
    readonly flags: number;
  }[];
  readonly properties: Uint8Array;
  readonly exports: readonly ExportSection[];
  readonly buffers: readonly StoredBuffer[];
  /** `path` is an import's index plus one, and `root` an export's index. */
  readonly embedded: readonly { readonly path: number; readonly root: number }[];
}

const TABLES_IN_USE = 6;

/** One of the tables that a CR2W file's header lists. */
export function readTable(file: ByteReader, table: number): ByteReader {
  const header = file.at(CR2W.tablesAt + table * CR2W.tableHeaderBytes);
  return file.at(header.u32(), header.u32() * TABLE_ENTRY_BYTES[table]);
}

export function readEntries<T>(
  file: ByteReader,
  table: number,
  read: (entry: ByteReader) => T,
): T[] {
  const entries: T[] = [];
  const reader = readTable(file, table);
  while (reader.remaining) entries.push(read(reader.take(TABLE_ENTRY_BYTES[table])));
  return entries;
}

/** The checksum of a header, which is taken with a placeholder where it will stand. */
export const headerCrc = (bytes: Uint8Array): number =>
  crc32(
    new ByteWriter()
      .bytes(bytes.subarray(0, CR2W.headerBytes))
      .setU32(CR2W.crcAt, 0xdeadbeef)
      .finish(),
  );

/** The parts are views of the file. */
export function splitCr2w(file: ByteReader): Cr2wSections {
  const whole = (reader: ByteReader): Uint8Array => reader.bytes(reader.remaining);
  const pool = whole(readTable(file, TABLE.strings));
  const text = (at: number): Uint8Array => {
    const length = pool.subarray(at, at + CR2W.maxStringBytes).indexOf(0);
    if (length < 0) file.fail('corrupt', 'a name runs past the string pool', CR2W.headerBytes);
    return pool.subarray(at, at + length);
  };
  return {
    stamp: whole(file.at(CR2W.versionAt, CR2W.objectsEndAt - CR2W.versionAt)),
    names: readEntries(file, TABLE.names, (row) => ({ text: text(row.u32()), hash: row.u32() })),
    imports: readEntries(file, TABLE.imports, (row) => ({
      text: text(row.u32()),
      className: row.u16(),
      flags: row.u16(),
    })),
    properties: whole(readTable(file, TABLE.properties)),
    exports: readEntries(file, TABLE.exports, (row) => {
      const [className, flags, parent, size] = [row.u16(), row.u16(), row.u32(), row.u32()];
      return { className, flags, parent, body: whole(file.at(row.u32(), size)) };
    }),
    buffers: readEntries(file, TABLE.buffers, (row) => {
      const flags = row.u32();
      row.skip(4);
      return new StoredBuffer(whole(file.at(row.u32(), row.u32())), flags, row.u32());
    }),
    embedded: readEntries(file, TABLE.embedded, (row) => ({ path: row.u32(), root: row.u32() })),
  };
}

/** Lays the parts out as the game's tools do: in table order, with no padding. */
export function joinCr2w(sections: Cr2wSections): Uint8Array {
  const { exports, buffers } = sections;
  const tables = TABLE_ENTRY_BYTES.map(() => new ByteWriter());
  const pool = tables[TABLE.strings];
  for (const { text, hash } of sections.names) {
    tables[TABLE.names].u32(pool.length).u32(hash);
    pool.bytes(text).u8(0);
  }
  for (const { text, className, flags } of sections.imports) {
    tables[TABLE.imports].u32(pool.length).u16(className).u16(flags);
    pool.bytes(text).u8(0);
  }
  tables[TABLE.properties].bytes(sections.properties);
  for (const { path, root } of sections.embedded) tables[TABLE.embedded].u32(path).u32(root).u64(0);

  let end =
    tables.reduce<number>((sum, table) => sum + table.length, CR2W.headerBytes) +
    exports.length * TABLE_ENTRY_BYTES[TABLE.exports] +
    buffers.length * TABLE_ENTRY_BYTES[TABLE.buffers];
  for (const { className, flags, parent, body } of exports) {
    tables[TABLE.exports].u16(className).u16(flags).u32(parent).u32(body.length).u32(end).u64(0);
    end += body.length;
  }
  const objectsEnd = end;
  for (const { flags, stored, size } of buffers) {
    tables[TABLE.buffers].u32(flags).u32(0).u32(end).u32(stored.length).u32(size);
    tables[TABLE.buffers].u32(crc32(stored));
    end += stored.length;
  }

  const tableBytes = tables.map((table) => table.finish());
  const parts = [
    header(sections.stamp, tableBytes, objectsEnd, end),
    ...tableBytes,
    ...exports.map(({ body }) => body),
    ...buffers.map(({ stored }) => stored),
  ];
  const file = new Uint8Array(end);
  parts.reduce((at, part) => (file.set(part, at), at + part.length), 0);
  return file;
}

function header(
  stamp: Uint8Array,
  tables: readonly Uint8Array[],
  objectsEnd: number,
  buffersEnd: number,
): Uint8Array {
  const out = new ByteWriter().text('CR2W').bytes(stamp);
  out.u32(objectsEnd).u32(buffersEnd).u32(0).u32(TABLES_IN_USE);
  let at: number = CR2W.headerBytes;
  tables.forEach((table, index) => {
    out.u32(table.length && at).u32(table.length / TABLE_ENTRY_BYTES[index]);
    out.u32(crc32(table));
    at += table.length;
  });
  out.reserve(CR2W.headerBytes - out.length);
  return out.setU32(CR2W.crcAt, headerCrc(out.finish())).finish();
}
