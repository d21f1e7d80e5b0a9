import { ByteReader } from '../bytes/byte-reader.js';
import { decompressKark, isKark } from '../bytes/kark.js';
import { readCr2w } from '../cr2w/read-cr2w.js';
import type { RedObject } from '../cr2w/red-object.js';
import { FormatError } from '../errors.js';
import type { ReadOptions } from '../read-options.js';
import type { AnimSet, Clip } from './clip.js';
import { decodeDenseFrames } from './dense-frames.js';
import { TAG } from './key-layout.js';
import { decodeKeyLists } from './key-lists.js';

const NO_CHUNK = 0xffff_ffff;
const MAX_JOINTS = TAG.jointMask + 1;
const MAX_TRACKS = 0x10000;
/** Of one set. Entries can share their bytes, so the file's size is no bound. */
const MAX_DECODED_BYTES = 1024 * 2 ** 20;
/** Roughly what the object of one curve takes. */
const CURVE_BYTES = 256;

const BUFFER_KINDS = new Map<string, Clip['buffer']>([
  ['animAnimationBufferCompressed', 'compressed'],
  ['animAnimationBufferSimd', 'simd'],
]);

function locateData(
  buffer: RedObject,
  chunks: readonly RedObject[],
  options: ReadOptions,
): ByteReader {
  const inPlace = buffer.buffer('inplaceCompressedBuffer');
  if (inPlace.length > 0) {
    return new ByteReader(
      isKark(inPlace) ? decompressKark(inPlace, options) : inPlace,
      options.file,
    );
  }
  const address = buffer.struct('dataAddress');
  const chunk = chunks.at(address.number('unkIndex', NO_CHUNK));
  if (!chunk) return new ByteReader(buffer.buffer('defferedBuffer'), options.file);
  const data = new ByteReader(chunk.buffer('buffer'), options.file);
  return data.at(address.number('fsetInBytes'), address.number('zeInBytes'));
}

function readClip(animation: RedObject, chunks: readonly RedObject[], options: ReadOptions): Clip {
  const stored = animation.object('animBuffer') ?? animation.fail('it has no buffer');
  const buffer =
    BUFFER_KINDS.get(stored.className) ??
    stored.fail(`a buffer of the class ${stored.className} is not supported`, 'unsupported');
  const size = {
    duration: stored.number('duration', animation.number('duration')),
    jointCount: Math.max(stored.number('numJoints') - stored.number('numExtraJoints'), 0),
    trackCount: Math.max(stored.number('numTracks') - stored.number('numExtraTracks'), 0),
  };
  if (!(size.duration >= 0 && size.duration < Infinity)) stored.fail(`it lasts ${size.duration} s`);
  if (!(size.jointCount <= MAX_JOINTS && size.trackCount <= MAX_TRACKS)) {
    stored.fail(`it has over ${MAX_JOINTS} joints or ${MAX_TRACKS} tracks`, 'limit');
  }
  const decode = buffer === 'simd' ? decodeDenseFrames : decodeKeyLists;
  const keys = decode(stored, locateData(stored, chunks, options), size);
  let sum = 0;
  for (let at = 0; at < keys.values.length; at++) sum += keys.values[at];
  if (!Number.isFinite(sum)) stored.fail('a key is not a number');
  const additive = animation.string('animationType').startsWith('Additive');
  return { name: animation.string('name'), additive, buffer, ...size, ...keys };
}

/** Reads an `.anims` file. A clip that does not decode is listed in `skipped`, unless none does. */
export function readAnimSet(bytes: Uint8Array, options: ReadOptions = {}): AnimSet {
  const file = readCr2w(bytes, options, 'animAnimSet');
  file.assertComplete();
  const { root } = file;
  const chunks = root.objects('animationDataChunks');
  const clips: Clip[] = [];
  const faults: { name: string; error: FormatError }[] = [];
  let decodedBytes = 0;
  for (const animation of new Set(
    root.objects('animations').map((entry) => entry.object('animation')),
  )) {
    if (!animation) continue;
    try {
      const clip = readClip(animation, chunks, options);
      clips.push(clip);
      decodedBytes += clip.values.byteLength + clip.curves.length * CURVE_BYTES;
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      faults.push({ name: animation.string('name'), error });
    }
    if (decodedBytes > MAX_DECODED_BYTES)
      root.fail(`its clips take over ${MAX_DECODED_BYTES} bytes`, 'limit');
  }
  if (clips.length === 0 && faults.length > 0) throw faults[0].error;
  const skipped = faults.map(({ name, error }) => ({ name, reason: error.reason }));
  return { rig: root.string('rig'), clips, skipped };
}
