import type { Accessor } from '@gltf-transform/core';
import { FormatError } from '../errors.js';

/** The first `size` components of `count` elements, as floats. */
export function floatsOf(
  accessor: Accessor | null | undefined,
  count: number,
  size: number,
): Float32Array | undefined {
  if (!accessor) return undefined;
  if (accessor.getCount() !== count)
    throw new FormatError('corrupt', 'its attributes differ in length');
  const stored = accessor.getArray();
  if (stored instanceof Float32Array && accessor.getElementSize() === size) return stored;
  const out = new Float32Array(count * size);
  if (!stored) return out;
  const storedSize = accessor.getElementSize();
  // The largest stored integer stands for 1.
  const isSigned = stored instanceof Int8Array || stored instanceof Int16Array;
  const full = accessor.getNormalized()
    ? 2 ** (stored.BYTES_PER_ELEMENT * 8 - Number(isSigned)) - 1
    : 1;
  for (let i = 0; i < count; i++) {
    for (let k = 0; k < size; k++)
      out[i * size + k] = k < storedSize ? stored[i * storedSize + k] / full : 1;
  }
  return out;
}
