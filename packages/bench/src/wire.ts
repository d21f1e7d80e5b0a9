// Plain data with Maps and typed arrays, as bytes: the length of a JSON head, the head, then
// each array once, however often it is referred to.

// prettier-ignore
const ARRAYS = {
  Uint8Array, Int8Array, Uint16Array, Int16Array, Uint32Array, Int32Array, Float32Array, Float64Array,
};
type ArrayName = keyof typeof ARRAYS;
type TypedArray = InstanceType<(typeof ARRAYS)[ArrayName]>;
type Marked =
  | ['array', ArrayName, number, number]
  | ['map', [unknown, unknown][]]
  | ['set', unknown[]]
  | ['bigint', string]
  | ['number', string];

// No key of a user's file can be mistaken for the mark: names end at a NUL.
const MARK = '\0';
const LENGTH_BYTES = 4;
const aligned = (offset: number): number => Math.ceil(offset / 8) * 8;

export function toWire(value: unknown): Uint8Array<ArrayBuffer> {
  const starts = new Map<TypedArray, number>();
  let size = 0;
  const mark = (item: unknown): Marked | undefined => {
    if (item instanceof Map) return ['map', [...item]];
    if (item instanceof Set) return ['set', [...item]];
    if (typeof item === 'bigint') return ['bigint', String(item)];
    if (typeof item === 'number' && !Number.isFinite(item)) return ['number', String(item)];
    if (!ArrayBuffer.isView(item)) return undefined;
    const array = item as TypedArray;
    const start = starts.get(array) ?? size;
    starts.set(array, start);
    size = Math.max(size, aligned(start + array.byteLength));
    return ['array', array[Symbol.toStringTag], start, array.length];
  };
  // The holder's own value is read because a Buffer has a toJSON.
  const json = JSON.stringify([value], function (this: Record<string, unknown>, key, item) {
    const marked = mark(this[key]);
    return marked ? { [MARK]: marked } : item;
  });
  const head = new TextEncoder().encode(json);
  const base = aligned(LENGTH_BYTES + head.length);
  const bytes = new Uint8Array(base + size);
  new DataView(bytes.buffer).setUint32(0, head.length, true);
  bytes.set(head, LENGTH_BYTES);
  for (const [{ buffer, byteOffset, byteLength }, start] of starts) {
    bytes.set(new Uint8Array(buffer, byteOffset, byteLength), base + start);
  }
  return bytes;
}

/** The arrays that come back are views of `buffer`. */
export function fromWire<T>(buffer: ArrayBuffer): T {
  const length = new DataView(buffer).getUint32(0, true);
  const base = aligned(LENGTH_BYTES + length);
  const arrays = new Map<string, TypedArray>();
  const revive = (marked: Marked): unknown => {
    if (marked[0] === 'map') return new Map(marked[1]);
    if (marked[0] === 'set') return new Set(marked[1]);
    if (marked[0] === 'bigint') return BigInt(marked[1]);
    if (marked[0] === 'number') return Number(marked[1]);
    const [, name, start, count] = marked;
    const array = arrays.get(marked.join()) ?? new ARRAYS[name](buffer, base + start, count);
    arrays.set(marked.join(), array);
    return array;
  };
  const json = new TextDecoder().decode(new Uint8Array(buffer, LENGTH_BYTES, length));
  return JSON.parse(json, (_, item) => (item?.[MARK] ? revive(item[MARK]) : item))[0] as T;
}
