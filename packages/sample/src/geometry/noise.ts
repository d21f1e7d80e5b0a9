import { mix, ramp } from './vector.js';

/** A fixed number from 0 to 1 for each pair of integers. */
export function hash(x: number, y = 0): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 0x9e37, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits >>> 8) / 0x1000000;
}

/** Smooth noise from 0 to 1, with `across` by `down` cells to the unit square, which it tiles. */
export function noise(u: number, v: number, across: number, down = across): number {
  const x = (u - Math.floor(u)) * across;
  const y = (v - Math.floor(v)) * down;
  const left = Math.floor(x);
  const top = Math.floor(y);
  const right = (left + 1) % across;
  const bottom = (top + 1) % down;
  const t = ramp(0, 1, x - left);
  const upper = mix(hash(left, top), hash(right, top), t);
  return mix(upper, mix(hash(left, bottom), hash(right, bottom), t), ramp(0, 1, y - top));
}
