const BITS_PER_AXIS = 10;
const RADIX = 1 << BITS_PER_AXIS;

/** Each 10-bit number with two zero bits after every bit. */
const SPREAD = Int32Array.from({ length: RADIX }, (_, value) => {
  let spread = 0;
  for (let bit = 0; bit < BITS_PER_AXIS; bit++) spread |= ((value >> bit) & 1) << (3 * bit);
  return spread;
});

/** The least x, y, z and then the greatest, of all points or of those listed. */
export function boundsOf(points: Float32Array, listed?: Int32Array): Float64Array {
  const bounds = new Float64Array(6).fill(Infinity, 0, 3).fill(-Infinity, 3);
  const count = listed ? listed.length : points.length / 3;
  for (let axis = 0; axis < 3; axis++) {
    let least = Infinity;
    let most = -Infinity;
    for (let i = 0; i < count; i++) {
      const value = points[3 * (listed ? listed[i] : i) + axis];
      if (value < least) least = value;
      if (value > most) most = value;
    }
    bounds[axis] = least;
    bounds[axis + 3] = most;
  }
  return bounds;
}

/** Whether two boxes come within `margin` of each other. */
export function boundsMeet(a: ArrayLike<number>, b: ArrayLike<number>, margin: number): boolean {
  return [0, 1, 2].every((k) => a[k] - margin <= b[k + 3] && b[k] - margin <= a[k + 3]);
}

/** The volume that two boxes share. */
export function sharedVolume(a: ArrayLike<number>, b: ArrayLike<number>): number {
  const side = (k: number): number =>
    Math.max(0, Math.min(a[k + 3], b[k + 3]) - Math.max(a[k], b[k]));
  return side(0) * side(1) * side(2);
}

/** Sorts `order`, a list of points, along a Morton curve, and leaves their codes in `codes`. */
export function sortAlongCurve(points: Float32Array, order: Int32Array, codes: Int32Array): void {
  const [x, y, z, maxX, maxY, maxZ] = boundsOf(points, order);
  const scale = (RADIX - 1) / (Math.max(maxX - x, maxY - y, maxZ - z) + 1e-12);
  const spareOrder = order.slice();
  const spareCodes = new Int32Array(order.length);
  for (let i = 0; i < order.length; i++) {
    const at = 3 * order[i];
    spareCodes[i] =
      SPREAD[((points[at] - x) * scale) | 0] |
      (SPREAD[((points[at + 1] - y) * scale) | 0] << 1) |
      (SPREAD[((points[at + 2] - z) * scale) | 0] << 2);
  }
  sortByDigit(spareCodes, spareOrder, codes, order, 0);
  sortByDigit(codes, order, spareCodes, spareOrder, BITS_PER_AXIS);
  sortByDigit(spareCodes, spareOrder, codes, order, 2 * BITS_PER_AXIS);
}

/** The points, in an order in which each is close to the last. */
export function alongCurve(points: Float32Array): Int32Array {
  const order = sequence(points.length / 3);
  sortAlongCurve(points, order, new Int32Array(order.length));
  return order;
}

const starts = new Int32Array(RADIX + 1);

/** One stable pass of a radix sort, on the 10 bits of each key from `shift` up. */
export function sortByDigit(
  keys: Int32Array,
  items: Int32Array,
  sortedKeys: Int32Array,
  sortedItems: Int32Array,
  shift: number,
): void {
  starts.fill(0);
  for (let i = 0; i < keys.length; i++) starts[((keys[i] >> shift) & (RADIX - 1)) + 1]++;
  for (let digit = 1; digit < RADIX; digit++) starts[digit] += starts[digit - 1];
  for (let i = 0; i < keys.length; i++) {
    const to = starts[(keys[i] >> shift) & (RADIX - 1)]++;
    sortedKeys[to] = keys[i];
    sortedItems[to] = items[i];
  }
}

/** 0, 1, 2 and so on. */
export function sequence(length: number): Int32Array {
  const numbers = new Int32Array(length);
  for (let i = 0; i < length; i++) numbers[i] = i;
  return numbers;
}
