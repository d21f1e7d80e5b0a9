import { ByteReader } from '../bytes/byte-reader.js';
import { decompressKark, isKark, karkSize, MAX_BUFFER_BYTES } from '../bytes/kark.js';
import { decodeText } from '../bytes/text.js';
import type { ReadOptions } from '../read-options.js';
import { Decoder, EMPTY_BUFFER, MAX_FIELDS, type ReadValue } from './decoder.js';
import { CR2W, IMPORT_FLAGS, TABLE, TABLE_ENTRY_BYTES } from './layout.js';
import { RedObject } from './red-object.js';
import { RedBuffer, type RedField, type RedValue } from './red-value.js';
import { readEntries, readTable } from './sections.js';

/** A resource that lives inside another; a reference to `path` means it, not the depot's file. */
export interface EmbeddedFile {
  readonly path: string;
  readonly root: RedObject;
}

/** The container of nearly every game resource. Nothing is decoded until it is asked for. */
export interface Cr2wFile {
  readonly root: RedObject;
  /** Every object that a handle can point to; the first is the root. */
  readonly objects: readonly RedObject[];
  /** The depot paths that it refers to, as written. */
  readonly imports: readonly string[];
  /** Those of them that are flagged `Soft`, which the game does not load together with this file. */
  readonly softImports: readonly string[];
  readonly embedded: readonly EmbeddedFile[];
  readonly buffers: readonly RedBuffer[];
  /** Throws unless the bytes reach the end of the last buffer. */
  assertComplete(): void;
}

/**
 * Opens a CR2W file. The bytes may stop after the body, as an archive's first segment does:
 * only reading a buffer then fails. With `rootClass`, any other kind of resource is refused.
 */
export function readCr2w(
  bytes: Uint8Array,
  options: ReadOptions = {},
  rootClass?: string,
): Cr2wFile {
  const file = new Cr2wDecoder(new ByteReader(bytes, options.file), options);
  if (rootClass !== undefined && file.root.className !== rootClass) {
    file.reader.fail('wrong-kind', `it holds a ${file.root.className}, not a ${rootClass}`, 0);
  }
  return file;
}

const EMPTY = RedBuffer.of(new Uint8Array());
const MAX_FILE_BUFFER_BYTES = 2 * MAX_BUFFER_BYTES;

class Cr2wDecoder extends Decoder implements Cr2wFile {
  readonly root: RedObject;
  readonly #strings: Uint8Array;
  readonly #names: (string | undefined)[];
  readonly #nameTable: ByteReader;
  readonly #exportTable: ByteReader;
  readonly #objects: (RedObject | undefined)[];
  #objectBytes = 0;
  #bufferBytes = 0;
  #poolText?: string;
  #imports?: string[];
  #buffers?: RedBuffer[];

  constructor(
    reader: ByteReader,
    private readonly options: ReadOptions,
  ) {
    super(reader);
    reader.magic('CR2W', 'a game resource (no CR2W header)');
    const version = reader.u32();
    if (version < CR2W.oldestVersion || version > CR2W.version) {
      reader.fail('unsupported', `CR2W version ${version} is not supported`, 4);
    }
    reader.at(0, Math.max(reader.at(CR2W.objectsEndAt).u32(), CR2W.headerBytes));
    const strings = readTable(reader, TABLE.strings);
    this.#strings = strings.bytes(strings.remaining);
    this.#nameTable = readTable(reader, TABLE.names);
    this.#exportTable = readTable(reader, TABLE.exports);
    this.#names = new Array(this.#nameTable.remaining / TABLE_ENTRY_BYTES[TABLE.names]);
    this.#objects = new Array(this.#exportTable.remaining / TABLE_ENTRY_BYTES[TABLE.exports]);
    this.root = this.#object(0);
  }

  get objects(): readonly RedObject[] {
    return Array.from(this.#objects, (_, index) => this.#object(index));
  }

  get imports(): readonly string[] {
    return (this.#imports ??= readEntries(this.reader, TABLE.imports, (entry) =>
      this.#pooled(entry.u32()),
    ));
  }

  override get softImports(): readonly string[] {
    const flags = readEntries(this.reader, TABLE.imports, (entry) => (entry.skip(6), entry.u16()));
    return this.imports.filter((_, index) => flags[index] & IMPORT_FLAGS.soft);
  }

  get embedded(): readonly EmbeddedFile[] {
    return readEntries(this.reader, TABLE.embedded, (entry) => ({
      path: this.#import(entry.u32(), entry),
      root: this.#object(entry.u32()),
    }));
  }

  get buffers(): readonly RedBuffer[] {
    return (this.#buffers ??= readEntries(this.reader, TABLE.buffers, (entry) => {
      entry.skip(8);
      const [offset, storedSize, size] = [entry.u32(), entry.u32(), entry.u32()];
      return new RedBuffer(size, () => {
        const stored = this.reader.at(offset, storedSize).bytes(storedSize);
        // Animation buffers can be compressed although the two sizes agree.
        const compressed = storedSize !== size || isKark(stored);
        this.#bufferBytes += compressed ? karkSize(stored) : size;
        if (this.#bufferBytes > MAX_FILE_BUFFER_BYTES) {
          this.reader.fail('limit', 'its buffers expand to over the limit of 1 GiB', offset);
        }
        return compressed ? decompressKark(stored, this.options, offset) : stored;
      });
    }));
  }

  assertComplete(): void {
    readEntries(
      this.reader,
      TABLE.buffers,
      (entry) => (entry.skip(8), this.reader.at(entry.u32(), entry.u32())),
    );
  }

  name(index: number): string {
    const known = this.#names[index];
    if (known !== undefined) return known;
    if (index >= this.#names.length) this.reader.fail('corrupt', `there is no name ${index}`, 0);
    const entry = this.#nameTable.offset + index * TABLE_ENTRY_BYTES[TABLE.names];
    const text = this.#pooled(this.reader.view.getUint32(entry, true));
    return (this.#names[index] = text === 'None' ? '' : text);
  }

  fields(reader: ByteReader): RedField[] | undefined {
    const { view, end } = reader;
    let at = reader.offset;
    if (at >= end || reader.data[at++] !== 0) return undefined;
    const fields: RedField[] = [];
    while (at + 2 <= end && fields.length <= MAX_FIELDS) {
      const name = view.getUint16(at, true);
      if (name === 0) {
        reader.offset = at + 2;
        return fields;
      }
      if (at + 8 > end) break;
      const type = view.getUint16(at + 2, true);
      const start = at + 8;
      at += 4 + view.getUint32(at + 4, true);
      if (at < start || name >= this.#names.length || type >= this.#names.length) break;
      fields.push({
        name: this.name(name),
        type: this.name(type),
        start,
        end: at,
        value: undefined,
      });
    }
    return undefined;
  }

  protected handle(reader: ByteReader): RedObject | null {
    const index = reader.i32();
    return index <= 0 ? null : this.#object(index - 1);
  }

  protected reference(reader: ByteReader): string {
    return this.#import(reader.u16(), reader);
  }

  protected string(reader: ByteReader): string {
    return reader.vstring();
  }

  protected named(type: string, reader: ByteReader, sized: boolean): RedValue {
    const start = reader.offset;
    if (sized && reader.remaining === 2) return this.name(reader.u16());
    const fields = this.fields(reader);
    if (fields) return this.struct(type, start, reader.offset, fields);
    if (!sized) return this.name(reader.u16());
    return this.#bitfield(reader.at(start)) ?? reader.bytes(reader.remaining);
  }

  protected special(type: string): ReadValue | undefined {
    if (type === 'serializationDeferredDataBuffer')
      return (reader) => this.#buffer(reader.u16(), reader);
    if (type === 'DataBuffer') {
      return (reader) => {
        const word = reader.u32();
        if (word < EMPTY_BUFFER) return RedBuffer.of(reader.bytes(word));
        return this.#buffer(word - EMPTY_BUFFER, reader);
      };
    }
    if (type === 'Variant') {
      return (reader) => this.value(this.name(reader.u16()), reader.take(reader.u32() - 4), true);
    }
    return undefined;
  }

  #bitfield(reader: ByteReader): string[] | undefined {
    const members: string[] = [];
    while (reader.remaining >= 2) {
      const index = reader.u16();
      if (index === 0) return reader.remaining === 0 ? members : undefined;
      if (index >= this.#names.length) break;
      members.push(this.name(index));
    }
    return undefined;
  }

  #pooled(offset: number): string {
    // In a pool with one character for each byte, a single decode serves every name.
    this.#poolText ??= decodeText(this.#strings);
    if (this.#poolText.length === this.#strings.length) {
      const text = this.#poolText.slice(offset, offset + CR2W.maxStringBytes);
      const end = text.indexOf('\0');
      if (end >= 0) return text.slice(0, end);
    }
    const rest = this.#strings.subarray(offset, offset + CR2W.maxStringBytes);
    const length = rest.indexOf(0);
    if (length < 0)
      this.reader.fail('corrupt', 'a name runs past the string pool', CR2W.headerBytes);
    return decodeText(rest.subarray(0, length));
  }

  #import(number: number, at: ByteReader): string {
    if (number === 0) return '';
    return this.imports[number - 1] ?? at.fail('corrupt', `there is no import ${number}`);
  }

  #buffer(number: number, at: ByteReader): RedBuffer {
    if (number === 0) return EMPTY;
    return this.use(this.buffers[number - 1] ?? at.fail('corrupt', `there is no buffer ${number}`));
  }

  #object(index: number): RedObject {
    const known = this.#objects[index];
    if (known) return known;
    const table = this.#exportTable;
    if (index >= this.#objects.length) table.fail('corrupt', `there is no object ${index}`);
    const entry = table.at(table.offset + index * TABLE_ENTRY_BYTES[TABLE.exports]);
    const className = this.name(entry.u16());
    entry.skip(6);
    const size = entry.u32();
    const { offset, end } = this.reader.at(entry.u32(), size);
    this.#objectBytes += size;
    if (this.#objectBytes > this.reader.end) table.fail('corrupt', 'its objects overlap');
    return (this.#objects[index] = new RedObject(className, this, offset, end));
  }
}
