import { readCr2w } from '../cr2w/read-cr2w.js';
import type { RedObject } from '../cr2w/red-object.js';
import type { ReadOptions } from '../read-options.js';
import { toQsTransform } from './qs-transform.js';
import { packPose, TRANSFORM_FLOATS, type Rig } from './rig.js';

/** A parent index and three vectors of four floats. */
const APPENDIX_BYTES_PER_JOINT = 50;
const MAX_JOINTS = 0x7fff;

function readHierarchy(
  root: RedObject,
  names: readonly string[],
): Pick<Rig, 'parents' | 'referencePose'> {
  const appendix = root.appendix();
  const count = appendix.fits(names.length, APPENDIX_BYTES_PER_JOINT);
  const parents = Int16Array.from(names, (name, joint) => {
    const parent = appendix.i16();
    if (parent >= joint) appendix.fail('corrupt', `the joint ${name} comes before its parent`);
    return Math.max(parent, -1);
  });
  const referencePose = new Float32Array(count * TRANSFORM_FLOATS);
  for (let at = 0; at < referencePose.length;) {
    for (const used of [3, 4, 3]) {
      for (let axis = 0; axis < used; axis++) referencePose[at++] = appendix.f32();
      appendix.skip(4 * (4 - used));
    }
  }
  return { parents, referencePose };
}

function readAPose(root: RedObject, jointCount: number): Float32Array | undefined {
  const transforms = root.objects('aPoseLS');
  if (jointCount === 0 || transforms.length !== jointCount) return undefined;
  return packPose(transforms.map(toQsTransform));
}

/** Reads a `.rig`: its joints, its reference and A poses, and its float tracks. */
export function readRig(bytes: Uint8Array, options?: ReadOptions): Rig {
  const { root } = readCr2w(bytes, options, 'animRig');
  const jointNames = root.strings('boneNames');
  if (jointNames.length > MAX_JOINTS) root.fail(`it has over ${MAX_JOINTS} joints`, 'limit');
  const { parents, referencePose } = readHierarchy(root, jointNames);
  const aPose = readAPose(root, jointNames.length);
  if (![referencePose, aPose ?? []].every((pose) => pose.every(Number.isFinite))) {
    root.fail('a joint has a transform that is not a number');
  }
  const trackNames = root.strings('trackNames');
  const values = root.numbers('referenceTracks');
  const referenceTracks = Float32Array.from(trackNames, (_, track) => values[track] ?? 0);
  return {
    jointNames,
    parents,
    referencePose,
    ...(aPose && { aPose }),
    trackNames,
    referenceTracks,
  };
}
