import { ByteWriter } from '../bytes/byte-writer.js';
import { node, type RedNode } from '../cr2w/red-node.js';
import { writeCr2w } from '../cr2w/write-cr2w.js';
import { CHANNEL_FLOATS, type AnimSet, type Clip, type ClipCurve } from './clip.js';
import { KEY_CHANNELS, KEY_LISTS, KEY_STEPS, TAG, type KeyList } from './key-layout.js';
import { packRotation } from './packed-rotation.js';

const FRAMES_PER_SECOND = 30;

/** As in the game's own files, only moving rotations are quantised. */
function belongsIn({ value, constant }: KeyList, { channel, keyCount }: ClipCurve): boolean {
  if (constant !== (keyCount === 1)) return false;
  if (channel === 'track') return value === 'track';
  return value === (channel === 'rotation' && !constant ? 'quantised' : 'floats');
}

function writeKeys(out: ByteWriter, list: KeyList, clip: Clip, curve: ClipCurve): void {
  const { channel, index, firstTime, firstValue, keyCount } = curve;
  const width = CHANNEL_FLOATS[channel];
  const id =
    channel === 'track' ? index : index | (KEY_CHANNELS.indexOf(channel) << TAG.channelShift);
  for (let key = 0; key < keyCount; key++) {
    const value = clip.values.subarray(firstValue + key * width, firstValue + (key + 1) * width);
    const tag = channel === 'rotation' && value[3] < 0 ? id | TAG.negative : id;
    if (list.constant) out.u16(tag).u16(0);
    else out.u16(Math.round((clip.times[firstTime + key] / clip.duration) * KEY_STEPS)).u16(tag);
    for (const number of channel === 'rotation' ? packRotation(value) : value) {
      if (list.value === 'quantised') out.u16(Math.round(((number + 1) / 2) * KEY_STEPS));
      else out.f32(number);
    }
  }
}

function entryNode(clip: Clip, data: ByteWriter): RedNode {
  const start = data.length;
  const counts = KEY_LISTS.map((list) => {
    const before = data.length;
    for (const curve of clip.curves) if (belongsIn(list, curve)) writeKeys(data, list, clip, curve);
    return [list.countProperty, ['Uint32', (data.length - before) / list.bytes]];
  });
  const buffer = node('animAnimationBufferCompressed', {
    duration: ['Float', clip.duration],
    numFrames: ['Uint32', Math.round(clip.duration * FRAMES_PER_SECOND) + 1],
    numJoints: ['Uint16', clip.jointCount],
    numTracks: ['Uint16', clip.trackCount],
    ...Object.fromEntries(counts),
    dataAddress: node('animAnimDataAddress', {
      unkIndex: ['Uint32', 0],
      fsetInBytes: ['Uint32', start],
      zeInBytes: ['Uint32', data.length - start],
    }),
  });
  const animation = node('animAnimation', {
    name: ['CName', clip.name],
    duration: ['Float', clip.duration],
    animationType: ['animAnimationType', clip.additive ? 'AdditiveFromRefPose' : undefined],
    animBuffer: ['handle:animIAnimationBuffer', buffer],
  });
  return node('animAnimSetEntry', { animation: ['handle:animAnimation', animation] });
}

/** Writes an `.anims` file, with every clip as key lists. */
export function writeAnimSet({ rig, clips }: Pick<AnimSet, 'rig' | 'clips'>): Uint8Array {
  const data = new ByteWriter();
  const entries = clips.map((clip) => entryNode(clip, data));
  const chunk = node('animAnimDataChunk', {
    buffer: ['serializationDeferredDataBuffer', data.finish()],
  });
  return writeCr2w(
    node('animAnimSet', {
      animations: ['array:handle:animAnimSetEntry', entries],
      animationDataChunks: ['array:animAnimDataChunk', [chunk]],
      rig: ['rRef:animRig', rig],
    }),
  );
}
