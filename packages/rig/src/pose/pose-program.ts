import type { Note } from '@v/body-plan';
import type { HelperRig, Rig } from '@v/formats';
import { quat, vec3 } from 'gl-matrix';
import { compileGraph, solvesJoints } from '../graph/compile-graph.js';
import type { Step } from '../graph/scope.js';
import { localPose } from '../math/rig-pose.js';
import { createCell, type Cell } from '../math/cell.js';
import {
  compose,
  copyTransform,
  createTransform,
  isFiniteTransform,
  matrixAt,
  relativeTo,
  transformOfMatrix,
  type Transform,
} from '../math/transform.js';
import { createSegmentFinder } from '../skeleton/nearest-segment.js';
import type { Skeleton } from '../skeleton/skeleton.js';
import { listNames } from '../wording.js';
import type { PoserOptions } from './poser-types.js';

/** A graph that leaves a joint further than this from its A pose is being misread. */
const REST_DRIFT_METRES = 0.01;
const REST_DRIFT_RADIANS = 0.1;

const MODEL_SPACE = createTransform();

const hang = (joint: Transform, parent: Transform | undefined, local: Transform): Step => {
  const space = parent ?? MODEL_SPACE;
  return () => void compose(joint, space, local);
};

/** A skeleton's joints in model space, and the steps that derive them from a clip's pose. */
export class PoseProgram {
  readonly joints: readonly Transform[];
  readonly notes: Note[] = [];
  /** From the main joints to all the others. */
  readonly helperSteps: Step[] = [];
  private readonly skeleton: Skeleton;
  private readonly rest: readonly Transform[];
  private readonly indexes: ReadonlyMap<string, number>;
  private readonly tracks = new Map<string, Cell>();
  private readonly referenceTracks = new Map<Cell, number>();

  constructor(skeleton: Skeleton, helpers: readonly HelperRig[], options: PoserOptions) {
    this.skeleton = skeleton;
    this.rest = skeleton.names.map((_, at) => transformOfMatrix(matrixAt(skeleton.rest, at)));
    this.joints = this.rest.map((rest) => copyTransform(createTransform(), rest));
    this.indexes = new Map(skeleton.names.map((name, at) => [name, at]));

    const posed = new Set(skeleton.names.slice(0, skeleton.mainJointCount).keys());
    const { helpers: mode = 'graph' } = options;
    if (mode === 'graph') for (const helper of helpers) this.addGraph(helper, posed, options);
    const nearest = mode === 'nearest' ? createSegmentFinder(skeleton) : undefined;
    skeleton.parents.forEach((parent, joint) => {
      if (posed.has(joint) || parent < 0) return;
      const driver = nearest ? Math.max(nearest(this.rest[joint].translation), 0) : parent;
      this.helperSteps.push(this.follow(joint, driver));
    });
  }

  /** The cells of a rig's float tracks, which rigs share by name. */
  tracksOf(rig: Rig): Cell[] {
    return rig.trackNames.map((name, at) => {
      const cell = this.tracks.get(name) ?? createCell(rig.referenceTracks[at]);
      this.tracks.set(name, cell);
      this.referenceTracks.set(cell, rig.referenceTracks[at]);
      return cell;
    });
  }

  /**
   * From a pose of `rig` to the main joints. A clip set's rig can differ from the main one in
   * order and in parents, so they meet by name and in model space.
   */
  mainSteps(rig: Rig, locals: readonly Transform[]): Step[] {
    const { parents, mainJointCount } = this.skeleton;
    const unkeyed = new Set(parents.subarray(0, mainJointCount).keys());
    const models = rig.jointNames.map((name) => {
      const joint = this.indexes.get(name) ?? -1;
      return unkeyed.delete(joint) ? this.joints[joint] : createTransform();
    });
    return [
      ...models.map((model, at) => hang(model, models[rig.parents[at]], locals[at])),
      ...[...unkeyed].map((joint) => this.follow(joint, parents[joint])),
    ];
  }

  /** From a pose of the main joints, each in its parent's space, to those joints. */
  givenSteps(locals: readonly Transform[]): Step[] {
    const { parents } = this.skeleton;
    // No clip is there to set the float tracks.
    const resetTracks = (): void =>
      this.referenceTracks.forEach((value, cell) => (cell[0] = value));
    return [
      resetTracks,
      ...locals.map((local, at) => hang(this.joints[at], this.joints[parents[at]], local)),
    ];
  }

  /** Keeps a joint where it rests against its driver. */
  private follow(joint: number, driver: number): Step {
    const local = relativeTo(createTransform(), this.rest[driver] ?? MODEL_SPACE, this.rest[joint]);
    return hang(this.joints[joint], this.joints[driver], local);
  }

  private addGraph(
    { name, rig, graph }: HelperRig,
    posed: Set<number>,
    options: PoserOptions,
  ): void {
    if (!graph) return;
    const unknown = graph.nodes.flatMap((node) => (node.kind === 'unknown' ? node.className : []));
    if (!solvesJoints(graph)) {
      const cause =
        unknown.length > 0
          ? `needs ${listNames([...new Set(unknown)])}`
          : 'is no chain of constraints';
      this.notes.push({
        code: 'graph-not-run',
        graph: name,
        message: `The ${name} graph ${cause}, so it is not run and its joints follow their parents.`,
      });
      return;
    }
    const indexes = rig.jointNames.map((jointName) => this.indexes.get(jointName) ?? 0);
    const joints = indexes.map((joint) => this.joints[joint]);
    const steps: Step[] = [];
    // Seeding from the reference pose is what lets a rig mod's joint scales shape the body.
    localPose(rig, rig.referencePose).forEach((local, at) => {
      if (posed.has(indexes[at])) return;
      posed.add(indexes[at]);
      steps.push(hang(joints[at], joints[rig.parents[at]], local));
    });

    // The graph writes to copies, so that no frame's result reaches the next.
    const tracks = new Map<string, Cell>();
    this.tracksOf(rig).forEach((shared, at) => {
      const own = createCell();
      tracks.set(rig.trackNames[at], own);
      steps.push(() => void (own[0] = shared[0]));
    });

    const compiled = compileGraph(graph, { rig, joints, tracks }, options.conventions);
    const seeds = joints.map(() => createTransform());
    const all = steps.concat(
      () => {
        for (let at = 0; at < joints.length; at++) copyTransform(seeds[at], joints[at]);
      },
      compiled.steps,
      () => {
        for (let at = 0; at < joints.length; at++) {
          if (!isFiniteTransform(joints[at])) copyTransform(joints[at], seeds[at]);
        }
      },
    );
    for (const step of all) this.helperSteps.push(step);

    for (const [className, count] of compiled.unknown) {
      this.notes.push({
        code: 'graph-unknown-node',
        graph: name,
        className,
        message: `The ${name} graph has ${count} × ${className}, which is not supported and was passed over.`,
      });
    }
    if (compiled.missing.length > 0) {
      this.notes.push({
        code: 'graph-missing-name',
        graph: name,
        names: compiled.missing,
        message: `The ${name} graph names ${listNames(compiled.missing)}, which its rig lacks. The nodes that need them were left out.`,
      });
    }
    if (rig.aPose) this.checkRest(name, all, indexes);
  }

  /** With the main joints in the A pose, a graph should return its own joints to it. */
  private checkRest(name: string, steps: readonly Step[], indexes: readonly number[]): void {
    for (const step of steps) step();
    const drifted = indexes.filter((joint) => {
      const { translation, rotation } = this.joints[joint];
      const rest = this.rest[joint];
      return (
        vec3.distance(translation, rest.translation) > REST_DRIFT_METRES ||
        Math.abs(quat.dot(rotation, rest.rotation)) < Math.cos(REST_DRIFT_RADIANS / 2)
      );
    });
    if (drifted.length === 0) return;
    const joints = drifted.map((joint) => this.skeleton.names[joint]);
    this.notes.push({
      code: 'graph-rest-drift',
      graph: name,
      joints,
      message: `The ${name} graph does not return ${listNames(joints)} to the A pose, so skin near them may be misshapen.`,
    });
  }
}
