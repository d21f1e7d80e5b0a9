import type { ByteReader } from '../bytes/byte-reader.js';
import type { RedObject } from '../cr2w/red-object.js';
import { CHANNEL_FLOATS, type Clip, type ClipCurve } from './clip.js';
import { KEY_CHANNELS, KEY_LISTS, KEY_STEPS, TAG, type KeyList } from './key-layout.js';
import { unpackRotation } from './packed-rotation.js';

export type ClipKeys = Pick<Clip, 'curves' | 'times' | 'values'>;
export type ClipSize = Pick<Clip, 'duration' | 'jointCount' | 'trackCount'>;

const TRACK = KEY_CHANNELS.indexOf('track');

/** The keys of one curve that belong to it, as offsets of their records. */
interface Gathered {
  readonly offsets: number[];
  readonly constant: boolean;
  sorted: boolean;
}

/** By index × 4 + channel. A curve's moving keys come first, and beat its constant key. */
function gather(lists: readonly ByteReader[], size: ClipSize): Map<number, Gathered> {
  const curves = new Map<number, Gathered>();
  KEY_LISTS.forEach(({ bytes, value, constant }, list) => {
    const { view, offset, end } = lists[list];
    for (let at = offset; at < end; at += bytes) {
      const tag = view.getUint16(constant ? at : at + 2, true);
      const isTrack = value === 'track';
      const index = isTrack ? tag : tag & TAG.jointMask;
      const channel = isTrack ? TRACK : (tag >> TAG.channelShift) & 3;
      if (isTrack ? index >= size.trackCount : index >= size.jointCount || channel === TRACK)
        continue;
      const curve = curves.get(4 * index + channel);
      if (!curve) curves.set(4 * index + channel, { offsets: [at], constant, sorted: true });
      else if (!constant) {
        const previous = curve.offsets[curve.offsets.length - 1];
        curve.sorted &&= view.getUint16(previous, true) <= view.getUint16(at, true);
        curve.offsets.push(at);
      }
    }
  });
  return curves;
}

function readValue(
  view: DataView,
  at: number,
  list: KeyList,
  values: Float32Array,
  to: number,
): void {
  const width = list.value === 'track' ? 1 : 3;
  for (let axis = 0; axis < width; axis++) {
    values[to + axis] =
      list.value === 'quantised'
        ? (2 * view.getUint16(at + 4 + 2 * axis, true)) / KEY_STEPS - 1
        : view.getFloat32(at + 4 + 4 * axis, true);
  }
}

/** Decodes an `animAnimationBufferCompressed`. */
export function decodeKeyLists(buffer: RedObject, data: ByteReader, size: ClipSize): ClipKeys {
  const lists = KEY_LISTS.map(({ countProperty, bytes }) =>
    data.take(buffer.number(countProperty) * bytes),
  );
  const gathered = gather(lists, size);
  let keyCount = 0;
  let valueCount = 0;
  const curves = [...gathered].map(([id, { offsets }]): ClipCurve => {
    const channel = KEY_CHANNELS[id % 4];
    const curve = {
      channel,
      index: id >> 2,
      firstTime: keyCount,
      firstValue: valueCount,
      keyCount: offsets.length,
    };
    keyCount += offsets.length;
    valueCount += offsets.length * CHANNEL_FLOATS[channel];
    return curve;
  });

  const { view } = data;
  const times = new Float32Array(keyCount);
  const values = new Float32Array(valueCount);
  [...gathered.values()].forEach(({ offsets, constant, sorted }, curve) => {
    const { channel, firstTime, firstValue } = curves[curve];
    const width = CHANNEL_FLOATS[channel];
    if (!sorted) offsets.sort((a, b) => view.getUint16(a, true) - view.getUint16(b, true));
    for (let key = 0; key < offsets.length; key++) {
      const at = offsets[key];
      const to = firstValue + key * width;
      let list = 0;
      while (at >= lists[list].end) list++;
      if (!constant)
        times[firstTime + key] = (size.duration * view.getUint16(at, true)) / KEY_STEPS;
      readValue(view, at, KEY_LISTS[list], values, to);
      if (channel !== 'rotation') continue;
      unpackRotation(
        values,
        to,
        (view.getUint16(constant ? at : at + 2, true) & TAG.negative) !== 0,
      );
    }
  });
  return { curves, times, values };
}
