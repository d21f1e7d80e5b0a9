import { halfFloats } from '../bytes/half.js';
import type { Vec3 } from '../cr2w/maths.js';
import type { VertexElement } from './vertex-layout.js';

export const SHORT_MAX = 32767;
export const TEN_BITS = 1023;

/** Positions are stored as signed shorts within the mesh's bounds. */
export interface Quantization {
  readonly scale: Vec3;
  readonly offset: Vec3;
}

export function readPositions(
  view: DataView,
  { start, stride }: VertexElement,
  count: number,
  { scale, offset }: Quantization,
): Float32Array {
  const out = new Float32Array(count * 3);
  for (let axis = 0; axis < 3; axis++) {
    const [factor, shift] = [scale[axis], offset[axis]];
    for (let i = axis, at = start + axis * 2; i < out.length; i += 3, at += stride) {
      // Rounding each step to 32 bits gives the same floats as the game's tools.
      out[i] = Math.fround(Math.fround(view.getInt16(at, true) / SHORT_MAX) * factor) + shift;
    }
  }
  return out;
}

/** The first `size` components of a half- or full-float element. */
export function readFloats(
  view: DataView,
  { start, stride, type }: VertexElement,
  count: number,
  size: number,
): Float32Array {
  const out = new Float32Array(count * size);
  const halves = type.startsWith('PT_Float16') ? halfFloats() : undefined;
  for (let i = 0, at = start; i < out.length; at += stride) {
    for (let k = 0; k < size; k++) {
      out[i++] = halves
        ? halves[view.getUint16(at + k * 2, true)]
        : view.getFloat32(at + k * 4, true);
    }
  }
  return out;
}

/** A 10-bit field of a packed word, from -1 to 1. The fields are biased, not two's complement. */
export const signedField = (word: number, axis: number): number =>
  (((word >>> (axis * 10)) & TEN_BITS) * 2) / TEN_BITS - 1;

/** Unit vectors; with `size` 4, also a tangent's sign. */
export function readDirections(
  view: DataView,
  { start, stride }: VertexElement,
  count: number,
  size: 3 | 4,
): Float32Array {
  const out = new Float32Array(count * size);
  for (let i = 0, at = start; i < out.length; i += size, at += stride) {
    const word = view.getUint32(at, true);
    const x = signedField(word, 0);
    const y = signedField(word, 1);
    const z = signedField(word, 2);
    const unit = 1 / Math.sqrt(x * x + y * y + z * z);
    out[i] = x * unit;
    out[i + 1] = y * unit;
    out[i + 2] = z * unit;
    if (size === 4) out[i + 3] = word >>> 30 === 3 ? -1 : 1;
  }
  return out;
}

/** Interleaves four-byte elements into `out`: all of one vertex's, then the next's. */
export function readByteQuads<Out extends Uint8Array | Uint16Array | Float32Array>(
  view: DataView,
  elements: readonly VertexElement[],
  out: Out,
): Out {
  const step = elements.length * 4;
  elements.forEach(({ start, stride }, set) => {
    for (let i = set * 4, at = start; i < out.length; i += step, at += stride) {
      const word = view.getUint32(at, true);
      out[i] = word & 0xff;
      out[i + 1] = (word >>> 8) & 0xff;
      out[i + 2] = (word >>> 16) & 0xff;
      out[i + 3] = word >>> 24;
    }
  });
  return out;
}
