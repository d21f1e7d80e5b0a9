// Clips as keyframes in glTF's axes, for three.js and for an exported file alike.
import { TRANSFORM_FLOATS } from '@v/formats/internal';
import { type ClipInfo, type Poser, type Skeleton, toLocalPose } from '@v/rig';

const FRAMES_PER_SECOND = 30;
/** A longer clip is sampled more coarsely. */
const MOST_FRAMES = 3600;
/** Values that differ by less than this are the same. */
const STILL = 2e-5;

/** For each of a channel's values, which float of a game transform it is, and with which sign. */
const CHANNELS = {
  translation: { floats: [0, 2, 1], signs: [1, 1, -1] },
  rotation: { floats: [3, 5, 4, 6], signs: [1, 1, -1, 1] },
  scale: { floats: [7, 9, 8], signs: [1, 1, 1] },
};

export type Channel = keyof typeof CHANNELS;
export const CHANNEL_NAMES = Object.keys(CHANNELS) as Channel[];

export interface SampledClip {
  readonly times: Float32Array;
  /** One for each time, as `toLocalPose` gives them. */
  readonly poses: readonly Float32Array[];
}

/** Leaves the poser at the clip's end. */
export function sampleClip(
  poser: Poser,
  skeleton: Skeleton,
  { name, duration }: ClipInfo,
): SampledClip {
  const steps = Math.min(Math.round(duration * FRAMES_PER_SECOND), MOST_FRAMES);
  const times = Array.from({ length: steps + 1 }, (_, frame) => duration * (frame / steps) || 0);
  const poses = times.map((time) => {
    poser.pose(name, time);
    return toLocalPose(skeleton, poser.matrices);
  });
  return { times: Float32Array.from(times), poses };
}

/** One joint's channel through some poses. */
export function readChannel(
  poses: readonly Float32Array[],
  joint: number,
  channel: Channel,
): Float32Array {
  const { floats, signs } = CHANNELS[channel];
  const width = floats.length;
  const values = new Float32Array(poses.length * width);
  poses.forEach((pose, frame) => {
    const at = frame * width;
    let agreement = 0;
    for (let axis = 0; axis < width; axis++) {
      values[at + axis] = signs[axis] * pose[joint * TRANSFORM_FLOATS + floats[axis]] + 0;
      if (frame > 0) agreement += values[at + axis] * values[at - width + axis];
    }
    // A rotation and its negative are the same, but not every player takes the shorter arc.
    if (channel === 'rotation' && agreement < 0)
      for (let axis = 0; axis < width; axis++) values[at + axis] *= -1;
  });
  return values;
}

/** The reverse of `readChannel`, for one pose. */
export function writeChannel(
  pose: Float32Array,
  joint: number,
  channel: Channel,
  values: readonly number[],
): void {
  const { floats, signs } = CHANNELS[channel];
  floats.forEach(
    (float, axis) => (pose[joint * TRANSFORM_FLOATS + float] = signs[axis] * values[axis]),
  );
}

/** Whether every keyframe of a channel has the value `held`. */
export const holds = (values: Float32Array, held: Float32Array): boolean =>
  values.every((value, at) => Math.abs(value - held[at % held.length]) < STILL);
