import type { ByteReader } from '../bytes/byte-reader.js';
import { RedObject } from './red-object.js';
import { NUMERIC_TYPES, parseType } from './red-type.js';
import { RedBuffer, type RedField, type RedValue } from './red-value.js';

/** No class of the game has a third as many. */
export const MAX_FIELDS = 1024;
/** Of arrays and structs within one property. Handles do not count: they are followed lazily. */
export const MAX_NESTING = 64;
/** Many owners may share an object or buffer, but not so often that a small file reads as a huge one. */
const MAX_SHARED_BYTES = 64 * 2 ** 20;
/** What reading a byte of an object costs, beside a byte of a buffer. */
const OBJECT_COST = 16;
export const EMPTY_BUFFER = 0x8000_0000;

/** `sized` says that the value runs to the reader's end, which array elements do not. */
export type ReadValue = (reader: ByteReader, sized: boolean) => RedValue;

/** What CR2W files and object packages encode alike. Subclasses supply the rest. */
export abstract class Decoder {
  readonly #readers = new Map<string, ReadValue>();
  readonly #namedTypes = new Set<string>();
  readonly #used = new Set<RedObject | RedBuffer>();
  #sharedBytes = 0;
  #depth = 0;

  constructor(readonly reader: ByteReader) {}

  /** The field table at the reader's position, or `undefined` if there is none. */
  abstract fields(reader: ByteReader): RedField[] | undefined;
  abstract name(index: number): string;
  protected abstract handle(reader: ByteReader): RedObject | null;
  protected abstract reference(reader: ByteReader): string;
  protected abstract string(reader: ByteReader): string;
  /** A struct, enum or bitfield: a type name does not say which. */
  protected abstract named(type: string, reader: ByteReader, sized: boolean): RedValue;
  /** A reader for a type that only this container has, or has in its own way. */
  protected abstract special(type: string): ReadValue | undefined;

  get softImports(): readonly string[] {
    return [];
  }

  field(field: RedField, _owner: string): RedValue {
    return this.value(field.type, this.reader.at(field.start, field.end - field.start), true);
  }

  value(type: string, reader: ByteReader, sized: boolean): RedValue {
    return this.#nested(this.#readerOf(type), reader, sized);
  }

  /** Counts a reference to `target`, and returns it. */
  protected use<Target extends RedObject | RedBuffer | null>(target: Target): Target {
    if (!target || this.#used.size < this.#used.add(target).size) return target;
    this.#sharedBytes +=
      target instanceof RedBuffer ? target.size : (target.end - target.offset) * OBJECT_COST;
    if (this.#sharedBytes > MAX_SHARED_BYTES + this.reader.end * OBJECT_COST) {
      this.reader.fail('limit', 'too many of its objects share the same data', 0);
    }
    return target;
  }

  protected struct(type: string, start: number, end: number, fields: RedField[]): RedObject {
    return new RedObject(type, this, start, end, fields);
  }

  #nested(read: ReadValue, reader: ByteReader, sized: boolean): RedValue {
    if (this.#depth >= MAX_NESTING) reader.fail('limit', `values nest over ${MAX_NESTING} deep`);
    this.#depth++;
    try {
      return read(reader, sized);
    } finally {
      this.#depth--;
    }
  }

  #readerOf(type: string): ReadValue {
    let read = this.#readers.get(type);
    if (!read) this.#readers.set(type, (read = this.special(type) ?? this.#compile(type)));
    return read;
  }

  #compile(type: string): ReadValue {
    const numeric = NUMERIC_TYPES.get(type);
    if (numeric) return (reader) => reader[numeric]();
    const { kind, inner } = parseType(type);
    if (kind === 'array') return (reader, sized) => this.#array(inner, reader, sized);
    if (kind === 'handle') return (reader) => this.use(this.handle(reader));
    if (kind === 'reference') return (reader) => this.reference(reader);
    if (kind === 'curve') return (reader, sized) => readCurve(inner, reader, sized);
    switch (type) {
      case 'Bool':
        return (reader) => reader.u8() !== 0;
      case 'CName':
        return (reader) => this.name(reader.u16());
      case 'String':
      case 'NodeRef':
        return (reader) => this.string(reader);
      case 'LocalizationString':
        return (reader) => (reader.skip(8), this.string(reader));
      case 'CGUID':
        return (reader) => reader.bytes(16);
      case 'DataBuffer':
      case 'SharedDataBuffer':
        return (reader) => RedBuffer.of(reader.bytes(reader.u32() % EMPTY_BUFFER));
      default:
        this.#namedTypes.add(type);
        return (reader, sized) => this.named(type, reader, sized);
    }
  }

  #array(type: string, reader: ByteReader, sized: boolean): RedValue {
    const count = reader.fits(reader.u32(), 1);
    const read = this.#readerOf(type);
    // At two bytes each, a named type is an enum: a struct that holds anything is longer.
    const pairs = sized && reader.remaining === count * 2 && this.#namedTypes.has(type);
    const items: RedValue[] = [];
    for (let index = 0; index < count; index++) {
      items.push(pairs ? read(reader.take(2), true) : this.#nested(read, reader, false));
    }
    // Some tools store more LOD distances than they count.
    while (sized && type === 'Float' && reader.remaining >= 4) items.push(reader.f32());
    return items;
  }
}

const CURVE_WIDTHS = new Map(
  Object.entries({ Float: 1, Vector2: 2, Vector3: 3, Vector4: 4, HDRColor: 4, Quaternion: 4 }),
);

function readCurve(type: string, reader: ByteReader, sized: boolean): RedValue {
  const width = CURVE_WIDTHS.get(type);
  if (width === undefined) {
    return sized
      ? reader.bytes(reader.remaining)
      : reader.fail('unsupported', `a curve of ${type}`);
  }
  const keys = Array.from({ length: reader.fits(reader.u32(), 4 + width * 4) }, () =>
    Array.from({ length: 1 + width }, () => reader.f32()),
  );
  reader.skip(2); // Interpolation and link type.
  return keys;
}
