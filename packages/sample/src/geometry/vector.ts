export type Vec2 = readonly [number, number];
export type Vec3 = readonly [number, number, number];

export const add = (a: Vec3, b: Vec3): Vec3 => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const subtract = (a: Vec3, b: Vec3): Vec3 => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const scale = (a: Vec3, by: number): Vec3 => [a[0] * by, a[1] * by, a[2] * by];
export const dot = (a: Vec3, b: Vec3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const length = (a: Vec3): number => Math.sqrt(dot(a, a));
export const distance = (a: Vec3, b: Vec3): number =>
  Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2);
export const normalize = (a: Vec3): Vec3 => scale(a, 1 / (length(a) || 1));
export const mirror = (a: Vec3): Vec3 => [-a[0], a[1], a[2]];

/** The same point on V's right side, where symmetric shapes are defined. */
export const onRight = (a: Vec3): Vec3 => (a[0] < 0 ? mirror(a) : a);

export function cross(a: Vec3, b: Vec3): Vec3 {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

export function move(from: Vec3, direction: Vec3, by: number): Vec3 {
  return [from[0] + direction[0] * by, from[1] + direction[1] * by, from[2] + direction[2] * by];
}

export function between(a: Vec3, b: Vec3, t: number): Vec3 {
  return [mix(a[0], b[0], t), mix(a[1], b[1], t), mix(a[2], b[2], t)];
}

/** A point's place along a line: 0 level with `from`, 1 level with `to`. */
export function placeAlong(from: Vec3, to: Vec3, point: Vec3): number {
  let reach = 0;
  let span = 0;
  for (let axis = 0; axis < 3; axis++) {
    reach += (point[axis] - from[axis]) * (to[axis] - from[axis]);
    span += (to[axis] - from[axis]) ** 2;
  }
  return reach / span;
}

/** The unit vector nearest `a` that is square to the unit vector `axis`. */
export function squareTo(a: Vec3, axis: Vec3): Vec3 {
  return normalize(move(a, axis, -dot(a, axis)));
}

/** Turns from the unit vector `from` towards `to`, which is square to it. */
export function turn(from: Vec3, to: Vec3, radians: number): Vec3 {
  return move(scale(from, Math.cos(radians)), to, Math.sin(radians));
}

export const mix = (a: number, b: number, t: number): number => a + (b - a) * t;
export const saturate = (t: number): number => (t < 0 ? 0 : t > 1 ? 1 : t);
export const degrees = (angle: number): number => (angle * Math.PI) / 180;

/** Eases from 0 at `from` to 1 at `to`; either may be the larger. */
export function ramp(from: number, to: number, value: number): number {
  const t = saturate((value - from) / (to - from));
  return t * t * (3 - 2 * t);
}

/** A Gaussian: 1 at 0, and 0.37 at `width`. */
export function bell(value: number, width: number): number {
  const t = (value * value) / (width * width);
  return t > 16 ? 0 : Math.exp(-t);
}

/** The larger value, with the corner rounded over `width`. */
export function softMax(a: number, b: number, width: number): number {
  const overlap = Math.max(0, width - Math.abs(a - b));
  return Math.max(a, b) + (overlap * overlap) / (4 * width);
}

export const softMin = (a: number, b: number, width: number): number => -softMax(-a, -b, width);
