import type { Clip } from '@v/formats';
import { RigError } from '../errors.js';
import type { Figure } from '../figure/figure.js';
import type { Step } from '../graph/scope.js';
import { createCell } from '../math/cell.js';
import { createTransform, MATRIX_FLOATS, matrixAt, writeMatrix } from '../math/transform.js';
import { listNames } from '../wording.js';
import { ClipPlayer } from './clip-player.js';
import { findClip, IDLE } from './find-clip.js';
import { readTransform } from './local-pose.js';
import { PoseProgram } from './pose-program.js';
import type { Poser, PoserOptions } from './poser-types.js';
import { writeSkinMatrices } from './skin-chunk.js';

interface Playable {
  readonly clip: Clip;
  readonly player: ClipPlayer;
  readonly steps: readonly Step[];
}

function writeIdentities(out: Float32Array, count: number): void {
  out.fill(0, 0, count * MATRIX_FLOATS);
  for (let at = 0; at < count * MATRIX_FLOATS; at += MATRIX_FLOATS) {
    out[at] = out[at + 5] = out[at + 10] = out[at + 15] = 1;
  }
}

/** Compiles a figure's rigs and graphs once, for posing at any time of any of its clips. */
export function createPoser(
  { skeleton, animation }: Pick<Figure, 'skeleton' | 'animation'>,
  options: PoserOptions = {},
): Poser {
  const program = new PoseProgram(skeleton, animation?.helpers ?? [], options);
  const playables = new Map<string, Playable>();
  for (const { rig, clips } of animation?.clipSets ?? []) {
    const player = new ClipPlayer(rig, program.tracksOf(rig));
    const steps = program.mainSteps(rig, player.locals).concat(program.helperSteps);
    for (const clip of clips) {
      if (!playables.has(clip.name)) playables.set(clip.name, { clip, player, steps });
    }
  }

  const clips = [...playables.values()].map(({ clip: { name, duration } }) => ({ name, duration }));
  const idle = findClip(animation)?.name;
  if (idle !== undefined) playables.set(IDLE, playables.get(idle)!);
  const { joints } = program;
  const matrices = skeleton.rest.slice();
  const views = joints.map((_, joint) => matrixAt(matrices, joint));
  const time = createCell();
  const given = Array.from({ length: skeleton.mainJointCount }, () => createTransform());
  const givenSteps = program.givenSteps(given).concat(program.helperSteps);
  let atRest = true;

  function run(steps: readonly Step[]): void {
    for (let at = 0; at < steps.length; at++) steps[at]();
    for (let joint = 0; joint < joints.length; joint++) writeMatrix(views[joint], joints[joint]);
    atRest = false;
  }

  return {
    clips,
    idle,
    matrices,
    notes: program.notes,
    pose(name, seconds = 0): void {
      if (name === null) {
        matrices.set(skeleton.rest);
        atRest = true;
        return;
      }
      const playable = playables.get(name);
      if (!playable) {
        const known =
          clips.length > 0 ? `has ${listNames(clips.map((clip) => clip.name))}` : 'has none';
        throw new RigError('unknown-clip', `There is no clip named "${name}". This V ${known}.`);
      }
      const { clip, player, steps } = playable;
      const { duration } = clip;
      // The end itself stays the end, so that a scrubber can rest on the last frame.
      const isInside = seconds >= 0 && seconds <= duration;
      time[0] = isInside ? seconds : seconds - duration * Math.floor(seconds / duration) || 0;
      player.sample(clip, time);
      run(steps);
    },
    poseJoints(localPose): void {
      given.forEach((local, joint) => readTransform(local, localPose, joint));
      run(givenSteps);
    },
    skinMatrices({ binding }, target = new Float32Array(binding.inverseBindMatrices.length)) {
      if (atRest) writeIdentities(target, binding.joints.length);
      else writeSkinMatrices(target, matrices, binding);
      return target;
    },
  };
}
