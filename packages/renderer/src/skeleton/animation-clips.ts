import { type ClipInfo, createPoser, type Figure, type Poser, type Skeleton } from '@v/rig';
import {
  AnimationClip,
  type KeyframeTrack,
  QuaternionKeyframeTrack,
  VectorKeyframeTrack,
} from 'three';
import { boneName } from './armature.js';
import { CHANNEL_NAMES, holds, readChannel, sampleClip } from './keyframes.js';

const PROPERTIES = { translation: 'position', rotation: 'quaternion', scale: 'scale' };

function createTracks(poser: Poser, skeleton: Skeleton, clip: ClipInfo): KeyframeTrack[] {
  const { times, poses } = sampleClip(poser, skeleton, clip);
  return skeleton.names.flatMap((name, joint) =>
    CHANNEL_NAMES.map((channel) => {
      const Track = channel === 'rotation' ? QuaternionKeyframeTrack : VectorKeyframeTrack;
      const target = `${boneName(name)}.${PROPERTIES[channel]}`;
      const values = readChannel(poses, joint, channel);
      const first = values.slice(0, values.length / times.length);
      // three.js scales and shifts a track's times in place, so tracks do not share them.
      return holds(values, first)
        ? new Track(target, [0], first)
        : new Track(target, times.slice(), values);
    }),
  );
}

/** A game has many clips and a page plays few, so each is sampled when its tracks are first read. */
function createLazyClip(
  { name, duration }: ClipInfo,
  sample: () => KeyframeTrack[],
): AnimationClip {
  let tracks: KeyframeTrack[] | undefined;
  return Object.defineProperty(new AnimationClip(name, duration, []), 'tracks', {
    get: () => (tracks ??= sample()),
    set(given: KeyframeTrack[]) {
      tracks = given;
    },
  });
}

/** A figure's clips for an `AnimationMixer`. They key the main joints, and no helper joint. */
export function createAnimationClips({ skeleton: whole, animation }: Figure): AnimationClip[] {
  if (!animation) return [];
  const count = whole.mainJointCount;
  const skeleton = {
    ...whole,
    names: whole.names.slice(0, count),
    parents: whole.parents.subarray(0, count),
  };
  const poser = createPoser({ skeleton, animation: { ...animation, helpers: [] } });
  return poser.clips.map((clip) => createLazyClip(clip, () => createTracks(poser, skeleton, clip)));
}
