import type { ByteReader } from '../bytes/byte-reader.js';
import type { FormatErrorCode } from '../errors.js';
import { CLASS_DEFAULTS, type Defaults } from './class-defaults.js';
import type { Decoder } from './decoder.js';
import { RedBuffer, type RedField, type RedValue } from './red-value.js';

const NO_BYTES = new Uint8Array();
const NONE: readonly never[] = [];

const toNumber = (value: unknown): number =>
  typeof value === 'number'
    ? value
    : typeof value === 'bigint' || value === true
      ? Number(value)
      : 0;
const toText = (value: unknown): string => (typeof value === 'string' ? value : '');

/**
 * An object or struct of a CR2W file or an object package. A property is decoded when first
 * asked for. The typed accessors give the class default for an absent property, and coerce one
 * that a mod stored with another type; `has` and `get` show what is really stored.
 */
export class RedObject {
  #fields?: readonly RedField[];
  /** What the owner's class gives this struct, which overrules its own class. */
  #inherited?: Defaults;

  /** @internal */
  constructor(
    readonly className: string,
    /** @internal For decoding an appendix. */
    readonly decoder: Decoder,
    /** Where it starts and ends in its file or package. */
    readonly offset: number,
    readonly end: number,
    fields?: readonly RedField[],
  ) {
    this.#fields = fields;
  }

  /** The stored properties, in stored order. */
  get fields(): readonly { readonly name: string; readonly type: string }[] {
    return this.#stored();
  }

  /** The paths that its file flags `Soft`. A package has no such flag. */
  get softImports(): readonly string[] {
    return this.decoder.softImports;
  }

  has(name: string): boolean {
    return this.#field(name) !== undefined;
  }

  /** The stored value, with no default. */
  get(name: string): RedValue | undefined {
    const field = this.#field(name);
    if (field && field.value === undefined) field.value = this.decoder.field(field, this.className);
    return field?.value;
  }

  /** `fallback` stands in for a default that the table of class defaults lacks. */
  number(name: string, fallback = 0): number {
    return toNumber(this.#value(name) ?? fallback);
  }

  bool(name: string, fallback = false): boolean {
    return toNumber(this.#value(name) ?? fallback) !== 0;
  }

  /** A 64-bit integer: a chunk mask, a `TweakDBID`, a `CRUID`. */
  bigint(name: string): bigint {
    const value = this.#value(name);
    if (typeof value === 'bigint') return value;
    return Number.isInteger(value) ? BigInt(value as number) : 0n;
  }

  /** A string, a name or an enum's member. The name `None` is the empty string. */
  string(name: string, fallback = ''): string {
    return toText(this.#value(name) ?? fallback);
  }

  /** A reference's depot path as it was written, or a `hashPath` where only the hash is stored. */
  path(name: string): string | undefined {
    return this.string(name) || undefined;
  }

  /** A bitfield's members. */
  flags(name: string): readonly string[] {
    return this.strings(name);
  }

  /** A handle's target or a stored struct. */
  object(name: string): RedObject | undefined {
    const value = this.get(name);
    if (value instanceof Uint8Array) this.#malformed(name);
    if (!(value instanceof RedObject)) return undefined;
    value.#inherited ??= this.#default(name) as Defaults | undefined;
    return value;
  }

  /** Like `object`, but an absent one is an object of `className` with every default. */
  struct(name: string, className = ''): RedObject {
    const stored = this.object(name);
    if (stored) return stored;
    const absent = new RedObject(className, this.decoder, this.offset, this.offset, NONE);
    absent.#inherited = this.#default(name) as Defaults | undefined;
    return absent;
  }

  /** An array as stored, null handles included. */
  list(name: string): readonly RedValue[] {
    const value = this.#value(name);
    if (value instanceof Uint8Array) this.#malformed(name);
    return Array.isArray(value) ? value : NONE;
  }

  /** An array of structs or handles, without the null ones. */
  objects(name: string): readonly RedObject[] {
    return this.#listOf(name, (item) => item instanceof RedObject);
  }

  numbers(name: string): readonly number[] {
    return this.#listOf(name, (item) => typeof item === 'number');
  }

  strings(name: string): readonly string[] {
    return this.#listOf(name, (item) => typeof item === 'string');
  }

  /** An array of references, without the empty ones. `strings` keeps their places. */
  paths(name: string): readonly string[] {
    return this.strings(name).filter(Boolean);
  }

  /** A buffer's decompressed bytes, empty if absent. May be a view of the file. */
  buffer(name: string): Uint8Array {
    const value = this.get(name);
    return value instanceof RedBuffer ? value.bytes() : NO_BYTES;
  }

  /** The bytes after the properties of a CR2W export. */
  appendix(): ByteReader {
    const TERMINATOR_BYTES = 2;
    const start = (this.#stored().at(-1)?.end ?? this.offset + 1) + TERMINATOR_BYTES;
    return this.decoder.reader.at(Math.min(start, this.end), Math.max(this.end - start, 0));
  }

  /** Throws a `FormatError` at this object's place in its file. */
  fail(reason: string, code: FormatErrorCode = 'corrupt'): never {
    return this.decoder.reader.fail(code, reason, this.offset);
  }

  #stored(): readonly RedField[] {
    return (this.#fields ??=
      this.decoder.fields(this.decoder.reader.at(this.offset, this.end - this.offset)) ??
      this.fail(`the properties of ${this.className} are malformed`));
  }

  #field(name: string): RedField | undefined {
    for (const field of this.#stored()) if (field.name === name) return field;
    return undefined;
  }

  #default(name: string): Defaults[string] | undefined {
    return this.#inherited?.[name] ?? CLASS_DEFAULTS.get(this.className)?.[name];
  }

  #value(name: string): RedValue | Defaults | undefined {
    return this.get(name) ?? this.#default(name);
  }

  #listOf<T extends RedValue>(name: string, test: (item: RedValue) => item is T): readonly T[] {
    const items = this.list(name);
    return items.every(test) ? items : items.filter(test);
  }

  #malformed(name: string): never {
    return this.fail(`${this.className}.${name} is malformed`);
  }
}
