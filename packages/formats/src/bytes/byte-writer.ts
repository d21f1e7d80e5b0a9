import { encodeText } from './text.js';
import { bytesOf } from './typed-copy.js';

/** A growing little-endian buffer: the counterpart of `ByteReader`. Writes can be chained. */
export class ByteWriter {
  #data = new Uint8Array(256);
  #view = new DataView(this.#data.buffer);
  #length = 0;

  get length(): number {
    return this.#length;
  }

  /** Appends `length` zeros and returns where they start. */
  reserve(length: number): number {
    const start = this.#length;
    this.#length += length;
    if (this.#length > this.#data.length) {
      const grown = new Uint8Array(Math.max(this.#length, this.#data.length * 2));
      grown.set(this.#data);
      this.#data = grown;
      this.#view = new DataView(grown.buffer);
    }
    return start;
  }

  bytes(bytes: ArrayBufferView): this {
    const start = this.reserve(bytes.byteLength);
    this.#data.set(bytesOf(bytes), start);
    return this;
  }

  /** Pads with `fill` to a multiple of `size`. */
  align(size: number, fill = 0): this {
    const start = this.reserve((size - (this.#length % size)) % size);
    this.#data.fill(fill, start, this.#length);
    return this;
  }

  // Each integer method also takes the negative values of its width.
  u8(value: number): this {
    const start = this.reserve(1);
    this.#data[start] = value;
    return this;
  }
  u16(value: number): this {
    const start = this.reserve(2);
    this.#view.setUint16(start, value, true);
    return this;
  }
  u32(value: number): this {
    return this.setU32(this.reserve(4), value);
  }
  u64(value: bigint | number): this {
    return this.setU64(this.reserve(8), value);
  }
  f32(value: number): this {
    const start = this.reserve(4);
    this.#view.setFloat32(start, value, true);
    return this;
  }
  f64(value: number): this {
    const start = this.reserve(8);
    this.#view.setFloat64(start, value, true);
    return this;
  }

  /** Overwrites four bytes that were written or reserved earlier. */
  setU32(offset: number, value: number): this {
    this.#view.setUint32(offset, value, true);
    return this;
  }
  setU64(offset: number, value: bigint | number): this {
    this.#view.setBigUint64(offset, BigInt(value), true);
    return this;
  }

  /** UTF-8, with no length and no terminator. */
  text(text: string): this {
    return this.bytes(encodeText(text));
  }

  vlq(value: number): this {
    let rest = Math.abs(value) >>> 6;
    this.u8((value < 0 ? 0x80 : 0) | (rest ? 0x40 : 0) | (Math.abs(value) & 0x3f));
    for (; rest; rest >>>= 7) this.u8((rest > 0x7f ? 0x80 : 0) | (rest & 0x7f));
    return this;
  }

  vstring(text: string): this {
    const bytes = encodeText(text);
    return this.vlq(-bytes.length).bytes(bytes);
  }

  /** A copy of what has been written. */
  finish(): Uint8Array {
    return this.#data.slice(0, this.#length);
  }
}
