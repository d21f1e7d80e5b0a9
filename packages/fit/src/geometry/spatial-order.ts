/** A Morton code has up to this many bits for each axis. It is sorted as two digits. */
const MAX_BITS = 10;

/** More points get finer cells, so that a digit has about as many values as there are points. */
const bitsPerAxis = (count: number): number => (count < 1e3 ? 6 : count < 1e5 ? 8 : MAX_BITS);

/** Each cell's number with two zero bits after every bit. */
const SPREAD = Int32Array.from({ length: 1 << MAX_BITS }, (_, value) => {
  let spread = 0;
  for (let bit = 0; bit < MAX_BITS; bit++) spread |= ((value >> bit) & 1) << (3 * bit);
  return spread;
});

/** The least x, y, z and then the greatest, of all points or of those listed. */
export function boundsOf(points: Float32Array, listed?: Int32Array): Float64Array {
  let [minX, minY, minZ] = [Infinity, Infinity, Infinity];
  let [maxX, maxY, maxZ] = [-Infinity, -Infinity, -Infinity];
  for (let i = 0, count = listed ? listed.length : points.length / 3; i < count; i++) {
    const at = 3 * (listed ? listed[i] : i);
    const x = points[at];
    const y = points[at + 1];
    const z = points[at + 2];
    if (x < minX) minX = x;
    if (x > maxX) maxX = x;
    if (y < minY) minY = y;
    if (y > maxY) maxY = y;
    if (z < minZ) minZ = z;
    if (z > maxZ) maxZ = z;
  }
  return Float64Array.of(minX, minY, minZ, maxX, maxY, maxZ);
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
  const bits = bitsPerAxis(order.length);
  const scale = ((1 << bits) - 1) / (Math.max(maxX - x, maxY - y, maxZ - z) + 1e-12);
  for (let i = 0; i < order.length; i++) {
    const at = 3 * order[i];
    codes[i] =
      SPREAD[((points[at] - x) * scale) | 0] |
      (SPREAD[((points[at + 1] - y) * scale) | 0] << 1) |
      (SPREAD[((points[at + 2] - z) * scale) | 0] << 2);
  }
  const spareOrder = new Int32Array(order.length);
  const spareCodes = new Int32Array(order.length);
  const digit = (3 * bits) / 2;
  sortByDigit(codes, order, spareCodes, spareOrder, 0, digit);
  sortByDigit(spareCodes, spareOrder, codes, order, digit, digit);
}

/** The points, in an order in which each is close to the last. */
export function alongCurve(points: Float32Array): Int32Array {
  const order = sequence(points.length / 3);
  sortAlongCurve(points, order, new Int32Array(order.length));
  return order;
}

const starts = new Int32Array((1 << ((3 * MAX_BITS) / 2)) + 1);

/** One stable pass of a radix sort, on up to 15 `bits` of each key from `shift` up. */
export function sortByDigit(
  keys: Int32Array,
  items: Int32Array,
  sortedKeys: Int32Array,
  sortedItems: Int32Array,
  shift: number,
  bits: number,
): void {
  const mask = (1 << bits) - 1;
  starts.fill(0, 0, mask + 1);
  for (let i = 0; i < keys.length; i++) starts[((keys[i] >> shift) & mask) + 1]++;
  for (let digit = 0, sum = 0; digit <= mask; digit++) starts[digit] = sum += starts[digit];
  for (let i = 0; i < keys.length; i++) {
    const to = starts[(keys[i] >> shift) & mask]++;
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
