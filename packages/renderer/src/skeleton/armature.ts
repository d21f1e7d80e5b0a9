import { TRANSFORM_FLOATS } from '@v/formats/internal';
import type { Skeleton } from '@v/rig';
import { MATRIX_FLOATS } from '@v/rig/internal';
import { Bone, Matrix4, Object3D, PropertyBinding } from 'three';
import { GAME_TO_THREE, THREE_TO_GAME } from '../space.js';
import { BoneSnapshot } from './bone-snapshot.js';
import { writeChannel } from './keyframes.js';

/** Three scales that differ by less than this are one. */
const EVEN = 1e-4;

const NO_SKELETON: Skeleton = {
  key: '',
  names: [],
  parents: new Int16Array(),
  rest: new Float32Array(),
  mainJointCount: 0,
};

const [local, parent] = [new Matrix4(), new Matrix4()];

/** A joint's name as a keyframe track can hold it, which is also how `GLTFLoader` spells it. */
export const boneName = (joint: string): string => PropertyBinding.sanitizeNodeName(joint);

function isEvenlyScaled({ elements: m }: Matrix4): boolean {
  const x = Math.hypot(m[0], m[1], m[2]);
  const y = Math.hypot(m[4], m[5], m[6]);
  return Math.abs(x - y) < EVEN && Math.abs(x - Math.hypot(m[8], m[9], m[10])) < EVEN;
}

/**
 * A figure's skeleton as three.js bones, in the axes of an exported GLB. A joint keeps its bone
 * from one figure to the next, since mixers and props hold on to bones.
 */
export class Armature {
  readonly root = new Object3D();
  /** By joint. */
  bones: readonly Bone[] = [];
  #skeleton = NO_SKELETON;
  readonly #kept = new Map<string, Bone>();
  #rest = new BoneSnapshot([]);
  #lastPosed = new BoneSnapshot([]);

  constructor() {
    this.root.name = 'Armature';
  }

  get isAtRest(): boolean {
    return this.#rest.matches(this.bones);
  }

  get mainJointsAreAtRest(): boolean {
    return this.#rest.matches(this.#mainBones);
  }

  /** Whether something other than `pose`, such as a mixer, has the main joints. */
  get isMovedFromOutside(): boolean {
    return !this.#lastPosed.matches(this.#mainBones);
  }

  /** With the same main rig, the main joints stay as they stand. All others go to the bind pose. */
  setSkeleton(skeleton: Skeleton): void {
    const { key, names, parents, rest, mainJointCount } = skeleton;
    const before = this.#skeleton;
    if (key === before.key) return;
    const keepsRig =
      mainJointCount === before.mainJointCount &&
      names.every((name, joint) => joint >= mainJointCount || name === before.names[joint]) &&
      rest
        .subarray(0, mainJointCount * MATRIX_FLOATS)
        .every((value, at) => value === before.rest[at]);
    const standing = new BoneSnapshot(keepsRig ? this.#mainBones : []);

    for (const bone of this.bones) bone.removeFromParent();
    this.#skeleton = skeleton;
    this.bones = names.map((name) => this.#boneOf(name));
    this.bones.forEach((bone, joint) => (this.bones[parents[joint]] ?? this.root).add(bone));
    this.#place(rest, 0);
    this.#rest = new BoneSnapshot(this.bones);
    standing.restore(this.bones);
    if (!keepsRig) this.#lastPosed = new BoneSnapshot(this.#mainBones);
  }

  /** Places every bone, from a poser's matrices. Without them it is the bind pose. */
  pose(matrices = this.#skeleton.rest): void {
    this.#place(matrices, 0);
    this.#lastPosed = new BoneSnapshot(this.#mainBones);
  }

  /** Like `pose`, but the main joints are left as they are. */
  poseHelpers(matrices = this.#skeleton.rest): void {
    this.#place(matrices, this.#skeleton.mainJointCount);
  }

  /** The main joints as they stand, for `Poser.poseJoints`. */
  readMainJoints(): Float32Array {
    const count = this.#skeleton.mainJointCount;
    const pose = new Float32Array(count * TRANSFORM_FLOATS);
    for (let joint = 0; joint < count; joint++) {
      const { position, quaternion, scale } = this.bones[joint];
      writeChannel(pose, joint, 'translation', position.toArray());
      writeChannel(pose, joint, 'rotation', quaternion.toArray());
      writeChannel(pose, joint, 'scale', scale.toArray());
    }
    return pose;
  }

  /** A joint's inverse matrix in the bind pose, in game space. */
  inverseRest(joint: number): Matrix4 {
    return new Matrix4().fromArray(this.#skeleton.rest, joint * MATRIX_FLOATS).invert();
  }

  get #mainBones(): Bone[] {
    return this.bones.slice(0, this.#skeleton.mainJointCount);
  }

  #boneOf(name: string): Bone {
    const bone = this.#kept.get(name) ?? Object.assign(new Bone(), { name: boneName(name) });
    this.#kept.set(name, bone);
    return bone;
  }

  #place(matrices: Float32Array, firstJoint: number): void {
    const { parents, mainJointCount } = this.#skeleton;
    for (let joint = firstJoint; joint < this.bones.length; joint++) {
      const bone = this.bones[joint];
      if (parents[joint] < 0) parent.identity();
      else parent.fromArray(matrices, parents[joint] * MATRIX_FLOATS);
      // Under an uneven scale three.js would shear a child and the game does not. Only a whole
      // matrix can undo that.
      bone.matrixAutoUpdate = joint < mainJointCount || isEvenlyScaled(parent);
      local.fromArray(matrices, joint * MATRIX_FLOATS).premultiply(parent.invert());
      bone.matrix.multiplyMatrices(GAME_TO_THREE, local).multiply(THREE_TO_GAME);
      bone.matrix.decompose(bone.position, bone.quaternion, bone.scale);
      bone.matrixWorldNeedsUpdate = true;
    }
  }
}
