import type { RedObject } from './red-object.js';

export type Vec3 = readonly [number, number, number];
export type Vec4 = readonly [number, number, number, number];

export const AXES = ['X', 'Y', 'Z', 'W'] as const;
export const IDENTITY: readonly number[] = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
export const CHANNELS = ['Red', 'Green', 'Blue', 'Alpha'] as const;

const four = (struct: RedObject, [a, b, c, d]: readonly string[]): Vec4 => [
  struct.number(a),
  struct.number(b),
  struct.number(c),
  struct.number(d),
];

// Each takes the struct itself, as in `toVec3(component.struct('visualScale'))`.
export const toVec3 = (struct: RedObject): Vec3 => [
  struct.number('X'),
  struct.number('Y'),
  struct.number('Z'),
];

export const toVec4 = (struct: RedObject): Vec4 => four(struct, AXES);

/** RGBA, 0 to 255. */
export const toColor = (struct: RedObject): Vec4 => four(struct, CHANNELS);

/** xyzw; the identity for an absent struct. */
export const toQuaternion = (struct: RedObject): Vec4 => [
  struct.number('i'),
  struct.number('j'),
  struct.number('k'),
  struct.number('r', 1),
];

/** 16 floats, column-major. */
export function toMatrix(struct: RedObject): number[] {
  const matrix: number[] = [];
  for (const axis of AXES) matrix.push(...toVec4(struct.struct(axis)));
  return matrix;
}
