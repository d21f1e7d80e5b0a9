type Numbers = Float32Array | Uint32Array | Uint16Array;

const known = new WeakMap<Numbers, string>();

/** 64 bits that stand for an array's content, so that keys agree between builders and threads. */
export function contentKey(array: Numbers): string {
  let key = known.get(array);
  if (key !== undefined) return key;
  const words =
    array instanceof Float32Array
      ? new Int32Array(array.buffer, array.byteOffset, array.length)
      : array;
  let high = array.length;
  let low = 0;
  for (let at = 0; at < words.length; at++) {
    high = Math.imul(high ^ words[at], 0x9e3779b1);
    high ^= high >>> 15;
    low = Math.imul(low + words[at], 0x85ebca6b);
    low ^= low >>> 13;
  }
  key = `${(high >>> 0).toString(36)}-${(low >>> 0).toString(36)}`;
  known.set(array, key);
  return key;
}
