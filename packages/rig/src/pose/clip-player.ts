import type { Clip, ClipCurve, Rig } from '@v/formats';
import { CHANNEL_FLOATS } from '@v/formats/internal';
import {
  blendRotation,
  copyVector,
  multiplyRotations,
  multiplyVectors,
  normalizeRotation,
} from '../math/in-place.js';
import { localPose } from '../math/rig-pose.js';
import { createCell, type Cell } from '../math/cell.js';
import { copyTransform, createRotation, type Transform } from '../math/transform.js';

const sample = createRotation();
const nextKey = createRotation();
const between = createCell();

/** Leaves a curve's value in `sample`. The first and last keys hold. */
function sampleCurve({ times, values }: Clip, curve: ClipCurve, time: Cell): void {
  const { firstTime, firstValue, keyCount } = curve;
  const width = CHANNEL_FLOATS[curve.channel];
  let key = 0;
  let last = keyCount - 1;
  while (key < last) {
    const middle = (key + last + 1) >> 1;
    if (times[firstTime + middle] <= time[0]) key = middle;
    else last = middle - 1;
  }
  const at = firstValue + key * width;
  for (let axis = 0; axis < width; axis++) sample[axis] = values[at + axis];
  const keyTime = times[firstTime + key];
  if (key === keyCount - 1 || time[0] <= keyTime) return;

  between[0] = (time[0] - keyTime) / (times[firstTime + key + 1] - keyTime);
  for (let axis = 0; axis < width; axis++) nextKey[axis] = values[at + width + axis];
  if (curve.channel === 'rotation') blendRotation(sample, sample, nextKey, between);
  else
    for (let axis = 0; axis < width; axis++)
      sample[axis] += between[0] * (nextKey[axis] - sample[axis]);
}

/** Samples the clips of one rig. */
export class ClipPlayer {
  /** The sampled pose, each joint in its parent's space. */
  readonly locals: readonly Transform[];
  private readonly reference: readonly Transform[];
  private readonly referenceTracks: Float32Array;
  private readonly tracks: readonly Cell[];

  /** `tracks` receive the rig's float tracks, in its order. */
  constructor(rig: Rig, tracks: readonly Cell[]) {
    this.locals = localPose(rig, rig.referencePose);
    this.reference = localPose(rig, rig.referencePose);
    this.referenceTracks = rig.referenceTracks;
    this.tracks = tracks;
  }

  sample(clip: Clip, time: Cell): void {
    const { locals, reference, tracks, referenceTracks } = this;
    for (let joint = 0; joint < locals.length; joint++)
      copyTransform(locals[joint], reference[joint]);
    for (let track = 0; track < tracks.length; track++) tracks[track][0] = referenceTracks[track];

    for (let at = 0; at < clip.curves.length; at++) {
      const curve = clip.curves[at];
      const { channel, index } = curve;
      if (index >= (channel === 'track' ? tracks.length : locals.length)) continue;
      sampleCurve(clip, curve, time);
      if (channel === 'track') {
        tracks[index][0] = clip.additive ? tracks[index][0] + sample[0] : sample[0];
        continue;
      }
      const { translation, rotation, scale } = locals[index];
      if (channel === 'rotation') {
        if (clip.additive) multiplyRotations(sample, rotation, sample);
        normalizeRotation(rotation, sample);
      } else if (!clip.additive) copyVector(channel === 'scale' ? scale : translation, sample);
      else if (channel === 'scale') multiplyVectors(scale, scale, sample);
      else for (let axis = 0; axis < 3; axis++) translation[axis] += sample[axis];
    }
  }
}
