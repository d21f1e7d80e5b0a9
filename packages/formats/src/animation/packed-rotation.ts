/**
 * Clips store a rotation as three numbers in -1 to 1. They are not its xyz: with d their squared
 * length, the rotation is (v·√(2 − d), ±(1 − d)).
 */
export function unpackRotation(values: Float32Array, at: number, negative: boolean): void {
  const squared = values[at] ** 2 + values[at + 1] ** 2 + values[at + 2] ** 2;
  // Past 2 the formula has no answer; both it and the limit give no turn at all.
  const stretch = Math.sqrt(Math.max(2 - squared, 0));
  for (let axis = 0; axis < 3; axis++) values[at + axis] *= stretch;
  const real = Math.max(1 - squared, -1);
  values[at + 3] = negative ? -real : real;
}

/** The three stored numbers of a unit rotation. The sign of its w is stored apart. */
export function packRotation([x, y, z, w]: Iterable<number>): number[] {
  const shrink = 1 / Math.sqrt(1 + Math.abs(w));
  return [x * shrink, y * shrink, z * shrink];
}
