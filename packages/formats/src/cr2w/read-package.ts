import { ByteReader } from '../bytes/byte-reader.js';
import { hashPath } from '../bytes/depot-path.js';
import type { ReadOptions } from '../read-options.js';
import { Decoder, MAX_FIELDS, type ReadValue } from './decoder.js';
import { PACKAGE, type PackageLayout } from './layout.js';
import { RedObject } from './red-object.js';
import type { RedField, RedValue } from './red-value.js';

/** The compiled components of an `.ent` or `.app`, or the objects of a save. */
export interface ObjectPackage {
  /** In an `.ent` the entity and then its components; in an `.app` only components. */
  readonly roots: readonly RedObject[];
  /** The roots, then the objects that their handles lead to. */
  readonly objects: readonly RedObject[];
  /** Parallel to `roots`. */
  readonly ids: readonly bigint[];
  /** Which root is the entity, or -1. */
  readonly entityIndex: number;
}

/** Opens an object package. An object's fields are decoded only when they are asked for. */
export function readPackage(
  bytes: Uint8Array,
  options: ReadOptions & PackageLayout = {},
): ObjectPackage {
  if (bytes.length === 0) return { roots: [], objects: [], ids: [], entityIndex: -1 };
  return new PackageDecoder(new ByteReader(bytes, options.file), options);
}

/** Needed only where a bitfield ends a struct in an array, since no size gives it away there. */
const BITFIELDS = new Set(['RenderSceneLayerMask', 'EMeshChunkFlags', 'rendLightChannel']);
/** Its arrays hold packed engine structs instead of field tables. */
const PACKED_CLASS = 'worldCompiledEffectInfo';

class PackageDecoder extends Decoder implements ObjectPackage {
  readonly roots: readonly RedObject[];
  readonly objects: readonly RedObject[];
  readonly ids: readonly bigint[];
  readonly entityIndex: number;
  readonly #base: number;
  readonly #nameTable: ByteReader;
  readonly #referenceTable: ByteReader;
  readonly #names: (string | undefined)[];

  constructor(
    reader: ByteReader,
    private readonly layout: PackageLayout,
  ) {
    super(reader);
    const version = reader.u8();
    if (version !== PACKAGE.version) {
      reader.fail('unsupported', `object package version ${version} is not supported`, 0);
    }
    reader.skip(1);
    const hasReferences = reader.u16() === PACKAGE.sectionsWithReferences;
    const rootCount = reader.u32();
    const section = (): [number, number] => [reader.u32(), reader.u32()];
    const sections = [hasReferences ? section() : [0, 0], section(), section()];
    const { ids = 'components' } = layout;
    this.entityIndex = ids === 'components' ? reader.i16() : -1;
    const idCount = ids === 'components' ? reader.u16() : ids === 'script' ? reader.u32() : 0;
    this.ids = reader.repeat(reader.fits(idCount, 8), () => reader.u64());
    this.#base = reader.offset;

    const tables = sections.map(([start, end]) => reader.at(this.#base + start, end - start));
    [this.#referenceTable, this.#nameTable] = tables;
    this.#names = new Array(this.#nameTable.remaining >>> 2);
    this.objects = this.#readObjects(tables[2]);
    this.roots = this.objects.slice(0, rootCount);
  }

  name(index: number): string {
    const known = this.#names[index];
    if (known !== undefined) return known;
    const text = this.#pooled(this.#nameTable, index, PACKAGE.nameOffsetBits);
    const name = text.text(Math.max(text.remaining - 1, 0));
    return (this.#names[index] = name === 'None' ? '' : name);
  }

  /** The last field ends where the reader does. The reader is left at the table. */
  fields({ view, offset: base, end }: ByteReader): RedField[] | undefined {
    if (base + 2 > end) return undefined;
    const count = view.getUint16(base, true);
    const tableEnd = base + 2 + count * PACKAGE.fieldBytes;
    if (count > MAX_FIELDS || tableEnd > end) return undefined;
    const fields: RedField[] = [];
    let previous: RedField | undefined;
    for (let at = base + 2; at < tableEnd; at += PACKAGE.fieldBytes) {
      const name = view.getUint16(at, true);
      const type = view.getUint16(at + 2, true);
      const start = base + view.getUint32(at + 4, true);
      const inOrder = previous ? start >= previous.start : start === tableEnd;
      if (!inOrder || start > end || Math.max(name, type) >= this.#names.length) return undefined;
      if (previous) previous.end = start;
      previous = { name: this.name(name), type: this.name(type), start, end, value: undefined };
      fields.push(previous);
    }
    return fields;
  }

  override field(field: RedField, owner: string): RedValue {
    if (owner === PACKED_CLASS) return this.reader.data.subarray(field.start, field.end);
    return super.field(field, owner);
  }

  protected handle(reader: ByteReader): RedObject | null {
    const index = reader.i32();
    if (index < 0) return null;
    return this.objects[index] ?? reader.fail('corrupt', `there is no object ${index}`);
  }

  protected reference(reader: ByteReader): string {
    const index = reader.i16();
    if (index < 0) return '';
    const data = this.#pooled(this.#referenceTable, index, PACKAGE.referenceOffsetBits);
    if (this.layout.references !== 'hashes') return data.text(data.remaining);
    const hash = data.u64();
    return hash === 0n ? '' : hashPath(hash);
  }

  protected string(reader: ByteReader): string {
    return reader.text(reader.u16());
  }

  protected named(type: string, reader: ByteReader, sized: boolean): RedValue {
    const start = reader.offset;
    const fields = BITFIELDS.has(type) ? undefined : this.fields(reader);
    if (fields) {
      const last = fields.at(-1);
      reader.offset = last?.start ?? start + 2;
      if (last && !sized) {
        // An element has no length: only its last value shows where the next one starts.
        last.value = this.value(last.type, reader, false);
        last.end = reader.offset;
      }
      return this.struct(type, start, last?.end ?? reader.offset, fields);
    }
    const isBitfield = sized
      ? reader.remaining === 1 + 2 * reader.data[start]
      : BITFIELDS.has(type);
    if (isBitfield) return Array.from({ length: reader.u8() }, () => this.name(reader.u16()));
    if (sized && reader.remaining !== 2) return reader.bytes(reader.remaining);
    return this.name(reader.u16());
  }

  protected special(): ReadValue | undefined {
    return undefined;
  }

  #readObjects(table: ByteReader): RedObject[] {
    const heads = table.repeat(table.remaining >>> 3, () => ({
      className: this.name(table.u32()),
      start: this.#base + table.u32(),
    }));
    return heads.map(({ className, start }, index) => {
      const { end } = this.reader.at(start, (heads[index + 1]?.start ?? this.reader.end) - start);
      return new RedObject(className, this, start, end);
    });
  }

  /** The bytes that a descriptor of an offset and an 8-bit length points to. */
  #pooled(table: ByteReader, index: number, offsetBits: number): ByteReader {
    const word = table.at(table.offset + index * 4).u32();
    return this.reader.at(
      this.#base + (word & (2 ** offsetBits - 1)),
      (word >>> offsetBits) & 0xff,
    );
  }
}
