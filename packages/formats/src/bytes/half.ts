let table: Float32Array | undefined;

/** Every 16-bit float's value, by its bits. */
export function halfFloats(): Float32Array {
  if (table) return table;
  table = new Float32Array(0x10000);
  for (let exponent = 0; exponent < 32; exponent++) {
    const step = 2 ** (Math.max(exponent, 1) - 25);
    for (let fraction = 0; fraction < 0x400; fraction++) {
      const finite = (exponent ? 0x400 + fraction : fraction) * step;
      const value = exponent < 31 ? finite : fraction ? NaN : Infinity;
      table[(exponent << 10) | fraction] = value;
      table[0x8000 | (exponent << 10) | fraction] = -value;
    }
  }
  return table;
}

const LARGEST_HALF = 0x7bff;

/** The bits of the finite 16-bit float nearest to `value`. */
export function toHalfFloat(value: number): number {
  const size = Math.abs(value);
  const exponent = Math.max(Math.floor(Math.log2(size)), -14);
  const bits = ((exponent + 14) << 10) + Math.round(size * 2 ** (10 - exponent));
  return (value < 0 ? 0x8000 : 0) | Math.min(bits, LARGEST_HALF);
}
