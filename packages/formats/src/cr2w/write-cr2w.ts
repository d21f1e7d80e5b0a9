import { ByteWriter } from '../bytes/byte-writer.js';
import { crc32, nameHash } from '../bytes/hash.js';
import { EMPTY_BUFFER } from './decoder.js';
import { Encoder, type TypedProperty } from './encoder.js';
import { CR2W, IMPORT_FLAGS, TABLE, TABLE_ENTRY_BYTES } from './layout.js';
import type { RedNode } from './red-node.js';

export interface WriteCr2wOptions {
  /** Resources to carry inside this one, by the path that refers to each. */
  readonly embedded?: readonly { readonly path: string; readonly root: RedNode }[];
  /** Keeps every `DataBuffer` in the body, as a file nested in another's buffer does. */
  readonly inlineBuffers?: boolean;
}

const TABLES_IN_USE = 6;
const CRC_PLACEHOLDER = 0xdeadbeef;

class Cr2wEncoder extends Encoder {
  readonly buffers: Uint8Array[] = [];
  protected readonly firstIndex = 1;

  constructor(private readonly inlineBuffers: boolean) {
    super();
    this.names.indexOf('');
  }

  protected properties(properties: readonly TypedProperty[]): void {
    this.out.u8(0);
    for (const { name, type, value } of properties) {
      this.name(name);
      this.name(type);
      const sizeAt = this.out.reserve(4);
      this.value(type, value);
      this.out.setU32(sizeAt, this.out.length - sizeAt);
    }
    this.out.u16(0);
  }

  protected string(text: string): void {
    this.out.vstring(text);
  }

  protected bitfield(members: readonly string[]): void {
    for (const member of members) this.name(member);
    this.out.u16(0);
  }

  protected buffer(bytes: Uint8Array, type: string): void {
    const deferred = type === 'serializationDeferredDataBuffer';
    if (!deferred && this.inlineBuffers) {
      this.out.u32(bytes.length).bytes(bytes);
      return;
    }
    const number = bytes.length && this.buffers.push(bytes);
    if (deferred) this.out.u16(number);
    else this.out.u32(EMPTY_BUFFER + number);
  }
}

/** Writes a CR2W file. Buffers are stored uncompressed. */
export function writeCr2w(
  root: RedNode,
  { embedded = [], inlineBuffers = false }: WriteCr2wOptions = {},
): Uint8Array {
  const encoder = new Cr2wEncoder(inlineBuffers);
  const { out: bodies, names, paths, objects, buffers } = encoder;
  const tables = TABLE_ENTRY_BYTES.map(() => new ByteWriter());

  objects.indexOf(root);
  for (const file of embedded) {
    tables[TABLE.embedded]
      .u32(paths.indexOf(file.path) + 1)
      .u32(objects.indexOf(file.root))
      .u64(0);
  }
  const exports: { className: number; start: number; size: number }[] = [];
  for (const object of objects.items) {
    const className = names.indexOf(object.className);
    const start = bodies.length;
    encoder.struct(object);
    object.appendix?.(encoder);
    exports.push({ className, start, size: bodies.length - start });
  }

  const strings = tables[TABLE.strings];
  for (const name of names.items) {
    tables[TABLE.names].u32(strings.length).u32(nameHash(name));
    strings.text(name).u8(0);
  }
  for (const path of paths.items) {
    const isEmbedded = embedded.some((file) => file.path === path);
    // The game must not load an ArchiveXL template, which starts with a star, as if it were a path.
    const isHard = encoder.hardPaths.has(path) && !path.startsWith('*');
    const kind = isEmbedded ? 'embedded' : isHard ? 'hard' : 'soft';
    tables[TABLE.imports].u32(strings.length).u16(0).u16(IMPORT_FLAGS[kind]);
    strings.text(path).u8(0);
  }
  tables[TABLE.properties].reserve(TABLE_ENTRY_BYTES[TABLE.properties]);

  const bodiesAt =
    tables.reduce<number>((sum, table) => sum + table.length, CR2W.headerBytes) +
    exports.length * TABLE_ENTRY_BYTES[TABLE.exports] +
    buffers.length * TABLE_ENTRY_BYTES[TABLE.buffers];
  for (const { className, start, size } of exports) {
    tables[TABLE.exports]
      .u16(className)
      .u16(0)
      .u32(0)
      .u32(size)
      .u32(bodiesAt + start)
      .u64(0);
  }
  const objectsEnd = bodiesAt + bodies.length;
  let buffersEnd = objectsEnd;
  for (const buffer of buffers) {
    const { length } = buffer;
    tables[TABLE.buffers].u64(0).u32(buffersEnd).u32(length).u32(length).u32(crc32(buffer));
    buffersEnd += length;
  }

  const tableBytes = tables.map((table) => table.finish());
  const file = new Uint8Array(buffersEnd);
  let at = 0;
  for (const part of [
    header(tableBytes, objectsEnd, buffersEnd),
    ...tableBytes,
    bodies.finish(),
    ...buffers,
  ]) {
    file.set(part, at);
    at += part.length;
  }
  return file;
}

function header(tables: readonly Uint8Array[], objectsEnd: number, buffersEnd: number): Uint8Array {
  const out = new ByteWriter().text('CR2W').u32(CR2W.version);
  out.reserve(CR2W.objectsEndAt - out.length);
  out.u32(objectsEnd).u32(buffersEnd).u32(CRC_PLACEHOLDER).u32(TABLES_IN_USE);
  let at: number = CR2W.headerBytes;
  tables.forEach((table, index) => {
    out
      .u32(table.length && at)
      .u32(table.length / TABLE_ENTRY_BYTES[index])
      .u32(crc32(table));
    at += table.length;
  });
  out.reserve(CR2W.headerBytes - out.length);
  return out.setU32(CR2W.crcAt, crc32(out.finish())).finish();
}
