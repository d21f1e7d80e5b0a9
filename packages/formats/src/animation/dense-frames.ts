import type { ByteReader } from '../bytes/byte-reader.js';
import { copyAs } from '../bytes/typed-copy.js';
import type { RedObject } from '../cr2w/red-object.js';
import { CHANNEL_FLOATS, type ClipChannel, type ClipCurve } from './clip.js';
import type { ClipKeys, ClipSize } from './key-lists.js';
import { unpackRotation } from './packed-rotation.js';

const LANES = 4;
const SECTION_ALIGNMENT = 16;
/** What one 32-bit read can hold wherever in a byte it starts. */
const MAX_QUANTIZATION_BITS = 24;
/** Fewer would not hold a pose, and would let a small file ask for much memory. */
const MIN_QUANTIZATION_BITS = 4;

const roundUp = (value: number, step: number): number => Math.ceil(value / step) * step;

/** Where a curve's numbers lie in a section. */
interface Source {
  readonly channel: ClipChannel;
  readonly index: number;
  readonly numbers: Float32Array;
  readonly first: number;
  readonly axisStride: number;
  /** Zero for a constant. */
  readonly frameStride: number;
  /** Numbers per key; three for a rotation means packed. */
  readonly width: number;
}

/** A slot of a section whose slots are interleaved in fours: xxxx yyyy zzzz. */
const interleaved = (
  numbers: Float32Array,
  slots: number,
  width: number,
  slot: number,
): Omit<Source, 'channel' | 'index'> => ({
  numbers,
  first: LANES * width * Math.floor(slot / LANES) + (slot % LANES),
  axisStride: LANES,
  frameStride: slots * width,
  width,
});

const floats = (data: ByteReader, count: number): Float32Array =>
  copyAs(Float32Array, data.bytes(4 * count));

function dequantise(data: ByteReader, count: number, bits: number): Float32Array {
  const bytes = data.bytes(roundUp(Math.floor((count * bits) / 8), SECTION_ALIGNMENT));
  const steps = 2 ** bits - 1;
  const numbers = new Float32Array(count);
  for (let element = 0, bit = 0, byte = 0; element < count; element++) {
    const word =
      bytes[byte] | (bytes[byte + 1] << 8) | (bytes[byte + 2] << 16) | (bytes[byte + 3] << 24);
    numbers[element] = (2 * ((word >>> bit) & steps)) / steps - 1;
    byte += (bit + bits) >> 3;
    bit = (bit + bits) & 7;
  }
  return numbers;
}

function listSources(
  buffer: RedObject,
  data: ByteReader,
  size: ClipSize,
  frames: number,
): Source[] {
  // Extra joints and tracks are no part of the rig, but they have slots.
  const slots = roundUp(buffer.number('numJoints'), LANES);
  const trackSlots = roundUp(buffer.number('numTracks'), LANES);
  const moving = buffer.number('numTranslationsToEvalAlignedToSimd');
  const fixed = buffer.number('numTranslationsToCopy');
  const bits = buffer.number('quantizationBits');
  const scaleIsConstant = buffer.bool('isScaleConstant');
  const trackIsConstant = buffer.bool('isTrackConstant');
  if (bits !== 0 && !(bits >= MIN_QUANTIZATION_BITS && bits <= MAX_QUANTIZATION_BITS)) {
    buffer.fail(`rotations of ${bits} bits are not supported`, 'unsupported');
  }

  const rotations = bits
    ? dequantise(data, 3 * frames * slots, bits)
    : floats(data, 4 * frames * slots);
  const translations = floats(data, 3 * frames * moving);
  const scales = floats(data, scaleIsConstant ? LANES : 3 * frames * slots);
  const tracks = floats(data, trackIsConstant ? Math.min(trackSlots, 1) : frames * trackSlots);
  const places = floats(data, 3 * fixed);
  const fixedJoints = copyAs(Int16Array, data.bytes(2 * fixed));
  const movingJoints = copyAs(Int16Array, data.bytes(2 * moving));

  const sources: Source[] = [];
  const constant = { first: 0, axisStride: 1, frameStride: 0, width: 3 };
  for (let index = 0; index < size.jointCount; index++) {
    const scale = scaleIsConstant
      ? { ...constant, numbers: scales }
      : interleaved(scales, slots, 3, index);
    sources.push(
      { channel: 'rotation', index, ...interleaved(rotations, slots, bits ? 3 : 4, index) },
      { channel: 'scale', index, ...scale },
    );
  }
  // One curve for each joint, or an additive clip would add twice.
  const unplaced = new Set(Array.from({ length: size.jointCount }).keys());
  movingJoints.forEach((index, slot) => {
    if (!unplaced.delete(index)) return;
    sources.push({ channel: 'translation', index, ...interleaved(translations, moving, 3, slot) });
  });
  fixedJoints.forEach((index, slot) => {
    if (!unplaced.delete(index)) return;
    sources.push({ channel: 'translation', index, ...constant, numbers: places, first: 3 * slot });
  });
  for (let index = 0; index < size.trackCount; index++) {
    const place = trackIsConstant ? {} : { first: index, frameStride: trackSlots };
    sources.push({ channel: 'track', index, ...constant, width: 1, numbers: tracks, ...place });
  }
  return sources;
}

/** Decodes an `animAnimationBufferSimd`. Its curves share one list of times. */
export function decodeDenseFrames(buffer: RedObject, data: ByteReader, size: ClipSize): ClipKeys {
  const frames = data.fits(buffer.number('numFrames'), 1);
  if (frames === 0) return { curves: [], times: new Float32Array(), values: new Float32Array() };
  const sources = listSources(buffer, data, size, frames);
  let valueCount = 0;
  const curves = sources.map(({ channel, index, frameStride }): ClipCurve => {
    const curve = {
      channel,
      index,
      firstTime: 0,
      firstValue: valueCount,
      keyCount: frameStride ? frames : 1,
    };
    valueCount += curve.keyCount * CHANNEL_FLOATS[channel];
    return curve;
  });

  const values = new Float32Array(valueCount);
  sources.forEach(({ channel, numbers, first, axisStride, frameStride, width }, curve) => {
    const { firstValue, keyCount } = curves[curve];
    const keyFloats = CHANNEL_FLOATS[channel];
    for (let frame = 0; frame < keyCount; frame++) {
      const from = first + frame * frameStride;
      const to = firstValue + frame * keyFloats;
      for (let axis = 0; axis < width; axis++)
        values[to + axis] = numbers[from + axis * axisStride];
      if (width < keyFloats) unpackRotation(values, to, false);
    }
  });
  const step = size.duration / Math.max(frames - 1, 1);
  return {
    curves,
    values,
    times: Float32Array.from({ length: frames }, (_, frame) => frame * step),
  };
}
