import { ByteWriter } from '../bytes/byte-writer.js';
import { type RedInput, type RedNode, StoredBuffer, StoredValue } from './red-node.js';
import { NUMERIC_TYPES, parseType } from './red-type.js';

/** Gives each distinct item the next index. */
export class Numbering<T> {
  readonly items: T[] = [];
  readonly #indexes = new Map<T, number>();

  indexOf(item: T): number {
    let index = this.#indexes.get(item);
    if (index === undefined) this.#indexes.set(item, (index = this.items.push(item) - 1));
    return index;
  }

  /** Gives every item the next index, even one that has been seen. */
  append(items: readonly T[]): void {
    for (const item of items) {
      if (!this.#indexes.has(item)) this.#indexes.set(item, this.items.length);
      this.items.push(item);
    }
  }
}

export interface TypedProperty {
  readonly name: string;
  readonly type: string;
  readonly value: RedInput;
}

const MAX_INDEX = 0xffff;

/** The counterpart of `Decoder`: what CR2W files and object packages encode alike. */
export abstract class Encoder {
  readonly out = new ByteWriter();
  readonly names = new Numbering<string>();
  readonly paths = new Numbering<string>();
  /** The paths that some reference loads together with its owner. */
  readonly hardPaths = new Set<string>();
  /** It grows while objects are written, so long chains of handles need no recursion. */
  readonly objects = new Numbering<RedNode>();

  /** Where handles and references start counting; one less means none. */
  protected abstract readonly firstIndex: number;
  protected abstract properties(properties: readonly TypedProperty[]): void;
  protected abstract string(text: string): void;
  protected abstract bitfield(members: readonly string[]): void;
  protected abstract buffer(bytes: Uint8Array, type: string): void;

  protected storedBuffer({ stored }: StoredBuffer, type: string): void {
    this.buffer(stored, type);
  }

  name(text: string): void {
    this.#index(this.names.indexOf(text), 'names');
  }

  struct({ properties }: RedNode): void {
    this.properties(
      Object.entries(properties).flatMap(([name, property]) => {
        if (property === undefined) return [];
        const [type, value] = 'className' in property ? [property.className, property] : property;
        return value === undefined ? [] : [{ name, type, value }];
      }),
    );
  }

  value(type: string, value: RedInput): void {
    if (value instanceof StoredValue) return void this.out.bytes(value.bytes);
    const { kind, inner } = parseType(type);
    if (kind === 'array') {
      this.out.u32((value as RedInput[]).length);
      for (const item of value as RedInput[]) this.value(inner, item);
    } else if (kind === 'curve') {
      this.out.u32((value as number[][]).length);
      for (const number of (value as number[][]).flat()) this.out.f32(number);
      this.out.u8(1).u8(0); // Linear, and no link.
    } else if (kind === 'handle') {
      this.out.u32(this.firstIndex + (value ? this.objects.indexOf(value as RedNode) : -1));
    } else if (kind === 'reference') {
      if (value && type.startsWith('rRef')) this.hardPaths.add(value as string);
      this.#index(this.firstIndex + (value ? this.paths.indexOf(value as string) : -1), 'paths');
    } else {
      this.#plain(type, value);
    }
  }

  #plain(type: string, value: RedInput): void {
    const numeric = NUMERIC_TYPES.get(type)?.replace('i', 'u') as 'u8' | 'f32' | undefined;
    if (numeric) this.out[numeric](value as number);
    else if (type === 'Bool') this.out.u8(Number(value));
    else if (type === 'String' || type === 'NodeRef') this.string(value as string);
    else if (type === 'LocalizationString') {
      this.out.u64(0);
      this.string(value as string);
    } else if (typeof value === 'string') this.name(value);
    else if (value instanceof Uint8Array) this.buffer(value, type);
    else if (value instanceof StoredBuffer) this.storedBuffer(value, type);
    else if (Array.isArray(value)) this.bitfield(value);
    else if (typeof value === 'object' && value) this.struct(value as RedNode);
    else throw new TypeError(`${value} cannot be written as ${type}`);
  }

  #index(index: number, what: string): void {
    if (index > MAX_INDEX) throw new RangeError(`A file holds at most ${MAX_INDEX} ${what}`);
    this.out.u16(index);
  }
}
