import type { AnimationAssets, Mesh, Rig } from '@v/formats';
import { mat4, vec3, type ReadonlyVec3 } from 'gl-matrix';
import { RigError } from '../errors.js';
import type { PartBinding } from '../figure/figure.js';
import { solvesJoints } from '../graph/compile-graph.js';
import { bindPoseOf, localPose } from '../math/rig-pose.js';
import {
  compose,
  createTransform,
  MATRIX_FLOATS,
  matrixAt,
  transformOfMatrix,
  writeMatrix,
  type Transform,
} from '../math/transform.js';
import { knownAncestor } from './helper-parents.js';
import { createSegmentFinder } from './nearest-segment.js';
import type { Skeleton } from './skeleton.js';

const ROOT = 0;
const MAX_JOINTS = 0x7fff;

/** Metres. Two items' dangles can share a name and hang in different places. */
const SAME_PLACE = 0.05;

interface Joint {
  readonly name: string;
  readonly parent: number;
  readonly rest: Transform;
  /** A clip or graph moves it, as opposed to it following its parent rigidly. */
  readonly driven: boolean;
}

export interface BoundMesh {
  readonly binding: PartBinding;
  /** Joints that no bone is near enough to move. */
  readonly stranded: readonly string[];
}

/** Joins rigs, then meshes, into one skeleton by joint name. */
export class SkeletonBuilder {
  private readonly joints: Joint[] = [];
  private readonly indexes = new Map<string, number>();
  private readonly keyParts: string[];
  private readonly mainJointCount: number;
  private readonly nearestDriver: (point: ReadonlyVec3) => number;

  constructor(animation: AnimationAssets | undefined) {
    this.keyParts = [animation?.key ?? ''];
    if (animation) this.addRig(animation.rig, true);
    this.mainJointCount = this.joints.length;
    if (this.joints.length === 0) {
      this.add({ name: 'Root', parent: -1, rest: createTransform(), driven: false });
    }
    this.nearestDriver = createSegmentFinder(this.finish());
    for (const { rig, graph } of animation?.helpers ?? []) this.addRig(rig, solvesJoints(graph));
  }

  /** Whether there is a main rig, without which nothing moves. */
  get canPose(): boolean {
    return this.mainJointCount > 0;
  }

  /** Adds the joints of a mesh that no rig has. */
  bindMesh(mesh: Mesh, meshKey: string): BoundMesh {
    const before = this.joints.length;
    const stranded: string[] = [];
    const joints = new Uint16Array(mesh.jointNames.length);
    const inverseBindMatrices = new Float32Array(joints.length * MATRIX_FLOATS);
    const sharesAxes = this.sharesAxesWith(mesh);
    mesh.jointNames.forEach((name, at) => {
      const own = matrixAt(mesh.inverseBindMatrices, at);
      let joint = this.indexes.get(name);
      if (joint !== undefined && this.joints[joint].driven) {
        joints[at] = joint;
        if (sharesAxes) matrixAt(inverseBindMatrices, at).set(own);
        else this.writeInverseRest(matrixAt(inverseBindMatrices, at), joint);
        return;
      }
      const rest = restOfInverseBind(own);
      if (joint === undefined) {
        const driver = this.driverOf(name, rest);
        if (driver < 0 && this.canPose) stranded.push(name);
        joint = this.add({ name, parent: Math.max(driver, ROOT), rest, driven: false });
      } else if (
        vec3.distance(rest.translation, this.joints[joint].rest.translation) > SAME_PLACE
      ) {
        const driver = this.driverOf(name, rest);
        if (driver >= 0) joint = driver;
      }
      joints[at] = joint;
      this.writeInverseRest(matrixAt(inverseBindMatrices, at), joint);
    });
    if (this.joints.length > before) this.keyParts.push(meshKey);
    return { binding: { joints, inverseBindMatrices }, stranded };
  }

  /** A binding of one joint, which the whole part follows from where it is. */
  bindWhole(joint: number): PartBinding {
    const inverseBindMatrices = new Float32Array(MATRIX_FLOATS);
    this.writeInverseRest(inverseBindMatrices, joint);
    return { joints: Uint16Array.of(joint), inverseBindMatrices };
  }

  /** The joint that moves whatever lies at a point. Out of every bone's reach, the root. */
  jointAt(point: ReadonlyVec3): number {
    return Math.max(this.nearestDriver(point), ROOT);
  }

  find(name: string): { index: number; rest: Transform } | undefined {
    const index = this.indexes.get(name);
    return index === undefined ? undefined : { index, rest: this.joints[index].rest };
  }

  nameOf(joint: number): string {
    return this.joints[joint].name;
  }

  finish(): Skeleton {
    const rest = new Float32Array(this.joints.length * MATRIX_FLOATS);
    this.joints.forEach((joint, at) => writeMatrix(matrixAt(rest, at), joint.rest));
    return {
      key: JSON.stringify(this.keyParts),
      names: this.joints.map(({ name }) => name),
      parents: Int16Array.from(this.joints, ({ parent }) => parent),
      rest,
      mainJointCount: this.mainJointCount,
    };
  }

  private add(joint: Joint): number {
    if (this.joints.length === MAX_JOINTS) {
      throw new RigError('limit', `The rigs and meshes name more than ${MAX_JOINTS} joints`);
    }
    this.indexes.set(joint.name, this.joints.length);
    return this.joints.push(joint) - 1;
  }

  private addRig(rig: Rig, driven: boolean): void {
    const isMain = this.joints.length === 0;
    const placed: number[] = [];
    localPose(rig, bindPoseOf(rig)).forEach((rest, at) => {
      const name = rig.jointNames[at];
      const known = this.indexes.get(name);
      if (known !== undefined) return void placed.push(known);
      const isRoot = rig.parents[at] < 0;
      const parent = isRoot ? (isMain ? -1 : ROOT) : placed[rig.parents[at]];
      if (!isRoot) compose(rest, this.joints[parent].rest, rest);
      placed.push(this.add({ name, parent, rest, driven }));
    });
  }

  /**
   * The sample's rig and WolvenKit's GLBs give joints a place and no rotation. Where only one of
   * rig and mesh is like that, the mesh's own bind matrices would twist it at every joint.
   */
  private sharesAxesWith({ jointNames, inverseBindMatrices }: Mesh): boolean {
    let rigTurns = false;
    let meshTurns = false;
    jointNames.forEach((name, at) => {
      const joint = this.indexes.get(name) ?? Infinity;
      if (joint >= this.mainJointCount) return;
      rigTurns ||= isTurned(this.joints[joint].rest);
      meshTurns ||= isTurned(restOfInverseBind(matrixAt(inverseBindMatrices, at)));
    });
    return rigTurns === meshTurns;
  }

  private driverOf(name: string, rest: Transform): number {
    const ancestor = this.indexes.get(knownAncestor(name) ?? '') ?? Infinity;
    return ancestor < this.mainJointCount ? ancestor : this.nearestDriver(rest.translation);
  }

  private writeInverseRest(out: Float32Array, joint: number): void {
    writeMatrix(out, this.joints[joint].rest);
    if (!mat4.invert(out, out)) mat4.identity(out);
  }
}

const isTurned = ({ rotation }: Transform): boolean => Math.abs(rotation[3]) < 0.9999;

/** Scale is dropped: a follower only needs a place. */
function restOfInverseBind(inverseBind: Float32Array): Transform {
  const bind = new Float32Array(MATRIX_FLOATS);
  const rest = mat4.invert(bind, inverseBind) ? transformOfMatrix(bind) : createTransform();
  rest.scale.fill(1);
  return rest;
}
