interface TypedArrayClass<T> {
  new (buffer: ArrayBuffer): T;
  readonly BYTES_PER_ELEMENT: number;
}

/** The whole elements of `bytes` as a new typed array. Game buffers are not aligned for a view. */
export function copyAs<T>(Type: TypedArrayClass<T>, bytes: Uint8Array): T {
  const length = bytes.length - (bytes.length % Type.BYTES_PER_ELEMENT);
  return new Type(new Uint8Array(bytes.subarray(0, length)).buffer);
}

/** The bytes behind a typed array, as a view. */
export const bytesOf = (array: ArrayBufferView): Uint8Array =>
  new Uint8Array(array.buffer, array.byteOffset, array.byteLength);

/** Whether two lists hold the same items, or are both absent. */
export function equalArrays(a?: ArrayLike<unknown>, b?: ArrayLike<unknown>): boolean {
  if (!a || !b || a === b) return a === b;
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}
