import { vec3, type ReadonlyVec3 } from 'gl-matrix';
import { createVector, matrixAt } from '../math/transform.js';
import type { Skeleton } from './skeleton.js';

/** Metres. A point further than this from every segment follows none. */
export const SEGMENT_REACH = 0.25;

/** Props move by themselves, so nothing on the body may follow them. */
const PROP_JOINT = /^Weapon/;

/** Distances this close are one, so that rounding does not pick the driver. */
const TIE = 1e-6;

export const restPosition = (rest: Float32Array, joint: number): Float32Array =>
  matrixAt(rest, joint).subarray(12, 15);

const along = createVector();
const closest = createVector();

function distanceToSegment(point: ReadonlyVec3, start: ReadonlyVec3, end: ReadonlyVec3): number {
  vec3.subtract(along, end, start);
  const share = vec3.dot(vec3.subtract(closest, point, start), along) / vec3.squaredLength(along);
  vec3.scaleAndAdd(closest, start, along, share > 0 ? Math.min(share, 1) : 0);
  return vec3.distance(point, closest);
}

/**
 * Gives the main joint at the parent end of the bone nearest a point, or -1 when none is in reach.
 * The root's own bones run from the floor up between the legs and carry no flesh, so they are out.
 */
export function createSegmentFinder(
  skeleton: Omit<Skeleton, 'key'>,
): (point: ReadonlyVec3) => number {
  const { names, parents, rest, mainJointCount } = skeleton;
  const hasChild = new Set(parents.subarray(0, mainJointCount));
  const segments: { driver: number; start: Float32Array; end: Float32Array }[] = [];
  for (let joint = 0; joint < mainJointCount; joint++) {
    const parent = parents[joint];
    if (parent < 0 || parents[parent] < 0 || PROP_JOINT.test(names[joint])) continue;
    const end = restPosition(rest, joint);
    segments.push({ driver: parent, start: restPosition(rest, parent), end });
    if (!hasChild.has(joint)) segments.push({ driver: joint, start: end, end });
  }
  return (point) => {
    let nearest = -1;
    let least = SEGMENT_REACH;
    for (const { driver, start, end } of segments) {
      const distance = distanceToSegment(point, start, end);
      // Past the end of a bone the next joint is as near, and is the one that moves the point.
      if (distance < least - TIE || (distance <= least + TIE && driver > nearest)) {
        nearest = driver;
        least = distance;
      }
    }
    return nearest;
  };
}
