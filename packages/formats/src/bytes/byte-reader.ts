import { FormatError, type FormatErrorCode } from '../errors.js';
import { decodeText, hasMagic } from './text.js';

const utf16 = new TextDecoder('utf-16le');
const VLQ_LAST_SHIFT = 27;

/** A little-endian cursor that throws a `FormatError` instead of passing its `end`. */
export class ByteReader {
  constructor(
    readonly data: Uint8Array,
    readonly file?: string,
    public offset = 0,
    readonly end = data.length,
    readonly view = new DataView(data.buffer, data.byteOffset, data.byteLength),
  ) {}

  get remaining(): number {
    return this.end - this.offset;
  }

  fail(code: FormatErrorCode, reason: string, offset = this.offset): never {
    throw new FormatError(code, reason, { file: this.file, offset });
  }

  /** Steps over `length` bytes and returns where they start. */
  skip(length: number): number {
    const start = this.offset;
    if (!(length >= 0 && length <= this.end - start)) this.#overrun(start, length);
    this.offset = start + length;
    return start;
  }

  /** A reader of `length` bytes from `start`. Its offsets still count from the start of `data`. */
  at(start: number, length = this.end - start): ByteReader {
    if (!(start >= 0 && length >= 0 && start + length <= this.end)) this.#overrun(start, length);
    return new ByteReader(this.data, this.file, start, start + length, this.view);
  }

  /** A reader of the next `length` bytes, which this one steps over. */
  take(length: number): ByteReader {
    return this.at(this.skip(length), length);
  }

  /** The next `length` bytes, as a view. */
  bytes(length: number): Uint8Array {
    return this.data.subarray(this.skip(length), this.offset);
  }

  /** Steps over `magic`, or fails with "not `what`". */
  magic(magic: string, what: string): void {
    if (!hasMagic(this.data, magic, this.offset)) this.fail('unknown-format', `not ${what}`);
    this.skip(magic.length);
  }

  /** Returns `count` once the bytes left can hold that many items; call it before allocating. */
  fits(count: number, itemSize: number): number {
    if (!(count >= 0 && count * itemSize <= this.remaining)) {
      this.#overrun(this.offset, count * itemSize);
    }
    return count;
  }

  u8(): number {
    return this.data[this.skip(1)];
  }
  i8(): number {
    return this.view.getInt8(this.skip(1));
  }
  u16(): number {
    return this.view.getUint16(this.skip(2), true);
  }
  i16(): number {
    return this.view.getInt16(this.skip(2), true);
  }
  u32(): number {
    return this.view.getUint32(this.skip(4), true);
  }
  i32(): number {
    return this.view.getInt32(this.skip(4), true);
  }
  u64(): bigint {
    return this.view.getBigUint64(this.skip(8), true);
  }
  i64(): bigint {
    return this.view.getBigInt64(this.skip(8), true);
  }
  f32(): number {
    return this.view.getFloat32(this.skip(4), true);
  }
  f64(): number {
    return this.view.getFloat64(this.skip(8), true);
  }

  /** `length` bytes of UTF-8. */
  text(length: number): string {
    return decodeText(this.bytes(length));
  }

  /** `count` results of `read`. A plain loop is several times quicker than `Array.from`. */
  repeat<Item>(count: number, read: () => Item): Item[] {
    const items: Item[] = [];
    while (items.length < count) items.push(read());
    return items;
  }

  /** The game's variable-length integer: a sign, then the magnitude. */
  vlq(): number {
    const first = this.u8();
    let magnitude = first & 0x3f;
    for (let shift = 6, more = first & 0x40; more; shift += 7) {
      if (shift > VLQ_LAST_SHIFT) this.fail('corrupt', 'a variable-length integer is too long');
      const byte = this.u8();
      magnitude += (byte & 0x7f) * 2 ** shift;
      more = byte & 0x80;
    }
    return first & 0x80 ? 0 - magnitude : magnitude;
  }

  /** A string whose length prefix is negative for UTF-8 and positive for UTF-16. */
  vstring(): string {
    const length = this.vlq();
    return length > 0 ? utf16.decode(this.bytes(length * 2)) : this.text(-length);
  }

  #overrun(start: number, length: number): never {
    if (this.end === this.data.length && start >= 0) {
      this.fail('truncated', `the data ends early, after ${this.end} bytes`, start);
    }
    this.fail('corrupt', `${length} bytes do not fit in the record that holds them`, start);
  }
}
