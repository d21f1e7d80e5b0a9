import type { AnimationAssets } from '@v/formats';
import type { Figure, Pose } from '../figure/figure.js';
import { MATRIX_FLOATS } from '../math/transform.js';
import type { Skeleton } from '../skeleton/skeleton.js';
import { createPoser } from './create-poser.js';
import { findClip } from './find-clip.js';

/** A pose with its joints worked out, as `Poser.matrices` gives them. */
export interface SolvedPose extends Pose {
  readonly matrices: Float32Array;
}

type Posable = Pick<Figure, 'skeleton' | 'animation'>;

const FRAMES_PER_CLIP = 8;
const MOST_CLIPS = 64;
/** Fitting each pose costs about as much as fitting the bind pose. */
const MOST_POSES = 8;
/** Two poses are alike when no joint swings the end of its bone further than this, in metres. */
const ALIKE = 0.03;

/** Where each bone ends, as seen from the bone before it. Walking off or turning changes nothing. */
function bendsOf({ parents, mainJointCount }: Skeleton, matrices: Float32Array): number[] {
  const bends: number[] = [];
  for (let joint = 0; joint < mainJointCount; joint++) {
    const from = parents[parents[joint]] ?? -1;
    if (from < 0 || parents[from] < 0) continue;
    const [end, frame] = [joint * MATRIX_FLOATS, from * MATRIX_FLOATS];
    for (let axis = 0; axis < 3; axis++) {
      let along = 0;
      for (let row = 0; row < 3; row++)
        along +=
          (matrices[end + 12 + row] - matrices[frame + 12 + row]) *
          matrices[frame + 4 * axis + row];
      bends.push(along);
    }
  }
  return bends;
}

function framesOf(animation: AnimationAssets, only: string | undefined): Pose[] {
  const { clipSets, idle } = animation;
  const wanted = only === undefined ? undefined : findClip(animation, only);
  return clipSets
    .flatMap(({ clips }) =>
      clips.filter((clip) => (only === undefined ? !clip.additive : clip === wanted)),
    )
    .sort((a, b) => Number(b.name === idle) - Number(a.name === idle))
    .slice(0, MOST_CLIPS)
    .flatMap(({ name, duration }) =>
      Array.from({ length: FRAMES_PER_CLIP }, (_, frame) => ({
        clip: name,
        seconds: (duration * frame) / FRAMES_PER_CLIP,
      })),
    );
}

/**
 * A few frames that stand for all of a V's clips, or for `only` one: the idle's first, then each
 * time the frame least like any so far.
 */
export function keyPoses({ skeleton, animation }: Posable, only?: string): Pose[] {
  if (!animation) return [];
  // Only the main joints are compared, so no graph has to run.
  const poser = createPoser({ skeleton, animation: { ...animation, helpers: [] } });
  const frames = framesOf(animation, only).map((pose) => {
    poser.pose(pose.clip, pose.seconds);
    return { pose, bends: bendsOf(skeleton, poser.matrices), distance: Infinity };
  });
  const chosen: Pose[] = [];
  for (let next = frames.at(0); next && next.distance > ALIKE && chosen.length < MOST_POSES;) {
    const { pose, bends } = next;
    chosen.push(pose);
    for (const frame of frames) {
      const distance = frame.bends.reduce(
        (most, own, at) => Math.max(most, Math.abs(own - bends[at])),
        0,
      );
      frame.distance = Math.min(frame.distance, distance);
    }
    next = frames.reduce((best, frame) => (frame.distance > best.distance ? frame : best));
  }
  return chosen;
}

/** Throws a `RigError` for a clip that the figure lacks. */
export function solvePoses(figure: Posable, poses: readonly Pose[]): SolvedPose[] {
  if (poses.length === 0) return [];
  const poser = createPoser(figure);
  return poses.map((pose) => {
    poser.pose(pose.clip, pose.seconds);
    return { ...pose, matrices: poser.matrices.slice() };
  });
}
