import {
  type AnimationAssets,
  type AnimGraph,
  type Clip,
  type ClipChannel,
  type ClipCurve,
  type Rig,
} from '@v/formats';
import type { Gender } from '../catalogue-types.js';
import { deformationGraph } from './graph.js';
import { MOTIONS, type Motion } from './motions.js';
import { deformationsRig, mainRig } from './rigs.js';
import { solveStance } from './stance.js';

/** What moves one mannequin, as the files of its install hold it. */
export interface SampleAnimation {
  readonly rig: Rig;
  readonly deformationsRig: Rig;
  readonly graph: AnimGraph;
  /** The game's five preview idles, then `arms_up`, `crouch` and `stride`. Each loops. */
  readonly clips: readonly Clip[];
  /** The clip that `idle` stands for. */
  readonly idle: string;
}

function toClip({ name, seconds, keysPerSecond, stance }: Motion, gender: Gender, rig: Rig): Clip {
  const steps = Math.round(seconds * keysPerSecond);
  const times = Float32Array.from({ length: steps + 1 }, (_, key) => (seconds * key) / steps);
  const frames = [...times].map((time) =>
    solveStance(gender, stance((2 * Math.PI * time) / seconds, gender)),
  );
  const curves: ClipCurve[] = [];
  const values: number[] = [];
  const addCurve = (
    joint: string,
    channel: ClipChannel,
    keys: readonly Iterable<number>[],
  ): void => {
    const firstValue = values.length;
    for (const key of keys) values.push(...key);
    const keyCount = keys.length;
    curves.push({
      channel,
      index: rig.jointNames.indexOf(joint),
      firstTime: 0,
      firstValue,
      keyCount,
    });
  };
  addCurve(
    'Hips',
    'translation',
    frames.map(({ hips }) => hips),
  );
  for (const joint of frames[0].rotations.keys()) {
    addCurve(
      joint,
      'rotation',
      frames.map(({ rotations }) => rotations.get(joint)!),
    );
  }
  return {
    name,
    duration: seconds,
    additive: false,
    buffer: 'compressed',
    jointCount: rig.jointNames.length,
    trackCount: 0,
    curves,
    times,
    values: Float32Array.from(values),
  };
}

/** One mannequin's rigs, deformation graph and clips. */
export function sampleAnimation(gender: Gender): SampleAnimation {
  const rig = mainRig(gender);
  return {
    rig,
    deformationsRig: deformationsRig(gender),
    graph: deformationGraph(gender),
    clips: MOTIONS.map((motion) => toClip(motion, gender, rig)),
    idle: MOTIONS[0].name,
  };
}

/** The same as `Assets.animation`, for posing meshes without going through an install. */
export function sampleAnimationAssets(gender: Gender): AnimationAssets {
  const { rig, deformationsRig: helperRig, graph, clips, idle } = sampleAnimation(gender);
  const helpers = [{ name: 'deformations', rig: helperRig, graph }];
  return { key: `sample ${gender}`, rig, helpers, clipSets: [{ rig, clips }], idle };
}
