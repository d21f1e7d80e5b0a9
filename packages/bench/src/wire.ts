// Plain data with Maps and typed arrays, as bytes: the length of a JSON head, the head, then
// each array once, however often it is referred to.

// prettier-ignore
const ARRAYS = {
  Uint8Array, Int8Array, Uint16Array, Int16Array, Uint32Array, Int32Array, Float32Array, Float64Array,
};
type ArrayName = keyof typeof ARRAYS;
type TypedArray = InstanceType<(typeof ARRAYS)[ArrayName]>;
type Marked =
  | [kind: 'known', id: number]
  | [kind: 'object', id: number, fields: object]
  | [kind: 'array', id: number, name: ArrayName, start: number, count: number]
  | [kind: 'map', entries: [unknown, unknown][]]
  | [kind: 'set', values: unknown[]]
  | [kind: 'bigint' | 'number', text: string];

// No key of a user's file can be mistaken for the mark: names end at a NUL.
const MARK = '\0';
const LENGTH_BYTES = 4;
const aligned = (offset: number): number => Math.ceil(offset / 8) * 8;

function pack(
  json: string,
  starts: Map<TypedArray, number>,
  size: number,
): Uint8Array<ArrayBuffer> {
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

/**
 * Writes messages for one reader, which must get them all, in order. An object or typed array
 * that an earlier message held is sent as a number, so it must not have changed since. The reader
 * keeps each for as long as the writer's side does.
 */
export function createWireWriter(): (value: unknown) => Uint8Array<ArrayBuffer> {
  const sent = new WeakMap<object, number>();
  const collected: number[] = [];
  const registry = new FinalizationRegistry<number>((id) => collected.push(id));
  let nextId = 0;

  return (value) => {
    const fresh = new Map<object, number>();
    const starts = new Map<TypedArray, number>();
    let size = 0;
    let fields: object | undefined;
    const mark = (item: unknown): Marked | undefined => {
      if (typeof item === 'bigint') return ['bigint', String(item)];
      if (typeof item === 'number' && !Number.isFinite(item)) return ['number', String(item)];
      if (typeof item !== 'object' || !item || item === fields || Array.isArray(item)) return;
      if (item instanceof Map) return ['map', [...item]];
      if (item instanceof Set) return ['set', [...item]];
      const known = sent.get(item) ?? fresh.get(item);
      if (known !== undefined) return ['known', known];
      const id = nextId++;
      fresh.set(item, id);
      if (!ArrayBuffer.isView(item)) return ['object', id, (fields = { ...item })];
      const array = item as TypedArray;
      const start = size;
      starts.set(array, start);
      size = aligned(start + array.byteLength);
      return ['array', id, array[Symbol.toStringTag], start, array.length];
    };
    // The holder's own value is read because a Buffer has a toJSON.
    function replace(this: Record<string, unknown>, key: string, item: unknown): unknown {
      const marked = mark(this[key]);
      return marked ? { [MARK]: marked } : item;
    }
    const bytes = pack(JSON.stringify([value, collected], replace), starts, size);
    collected.length = 0;
    for (const [item, id] of fresh) {
      sent.set(item, id);
      registry.register(item, id);
    }
    return bytes;
  };
}

/** Reads one writer's messages. The typed arrays that come back are views of their message. */
export function createWireReader(): <T>(buffer: ArrayBuffer) => T {
  const held = new Map<number, object>();
  const hold = (id: number, item: object): object => {
    held.set(id, item);
    return item;
  };

  return <T>(buffer: ArrayBuffer): T => {
    const length = new DataView(buffer).getUint32(0, true);
    const base = aligned(LENGTH_BYTES + length);
    const revive = (marked: Marked): unknown => {
      switch (marked[0]) {
        case 'known':
          return held.get(marked[1]);
        case 'object':
          return hold(marked[1], marked[2]);
        case 'array':
          return hold(marked[1], new ARRAYS[marked[2]](buffer, base + marked[3], marked[4]));
        case 'map':
          return new Map(marked[1]);
        case 'set':
          return new Set(marked[1]);
        case 'bigint':
          return BigInt(marked[1]);
        case 'number':
          return Number(marked[1]);
      }
    };
    const json = new TextDecoder().decode(new Uint8Array(buffer, LENGTH_BYTES, length));
    const [value, collected]: [T, number[]] = JSON.parse(json, (_, item) =>
      item?.[MARK] ? revive(item[MARK]) : item,
    );
    for (const id of collected) held.delete(id);
    return value;
  };
}

/** One message that stands alone. */
export const toWire = (value: unknown): Uint8Array<ArrayBuffer> => createWireWriter()(value);

/** Reads what `toWire` wrote. */
export const fromWire = <T>(buffer: ArrayBuffer): T => createWireReader()<T>(buffer);
