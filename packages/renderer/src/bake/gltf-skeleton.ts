import type { GLTF, Node, Skin, vec3, vec4 } from '@gltf-transform/core';
import type { ChunkSkin } from '@v/formats';
import { TRANSFORM_FLOATS } from '@v/formats/internal';
import { matricesToGltf, toGltfAxes, type GlbBuilder } from '@v/formats/glb/internal';
import { toLocalPose, type ClipInfo, type PartBinding, type Poser, type Skeleton } from '@v/rig';

const FRAMES_PER_SECOND = 30;
/** A longer clip is sampled more coarsely. */
const MOST_FRAMES = 3600;
/** A channel that strays less than this from its node's own value is left out. */
const STILL = 2e-5;
const MATRIX_FLOATS = 16;

interface Channel {
  readonly path: GLTF.AnimationChannelTargetPath;
  readonly first: number;
  readonly width: number;
}

const TRANSLATION: Channel = { path: 'translation', first: 0, width: 3 };
const ROTATION: Channel = { path: 'rotation', first: 3, width: 4 };
const SCALE: Channel = { path: 'scale', first: 7, width: 3 };

/** One joint's channel through some poses, in glTF's axes. */
function readChannel(
  poses: readonly Float32Array[],
  joint: number,
  channel: Channel,
): Float32Array {
  const { first, width } = channel;
  const values = new Float32Array(poses.length * width);
  poses.forEach((pose, frame) => {
    const from = joint * TRANSFORM_FLOATS + first;
    const at = frame * width;
    let agreement = 0;
    for (let axis = 0; axis < width && frame > 0; axis++)
      agreement += pose[from + axis] * values[at - width + axis];
    // A rotation and its negative are the same, but not every player takes the shorter arc.
    const sign = channel === ROTATION && agreement < 0 ? -1 : 1;
    for (let axis = 0; axis < width; axis++) values[at + axis] = sign * pose[from + axis];
  });
  const turned = toGltfAxes(values, width);
  // Scales only trade places.
  return channel === SCALE ? turned.map((value, at) => (at % 3 === 2 ? -value : value)) : turned;
}

/** Sorts `joints` in place. Most players read only four influences, and the game's are unsorted. */
function heaviestFirst({ influences, joints, weights: given }: ChunkSkin): ChunkSkin {
  const weights = given.slice();
  for (let next = 0; next < weights.length; next++) {
    const weight = weights[next];
    const joint = joints[next];
    let at = next;
    for (; at % influences > 0 && weights[at - 1] < weight; at--) {
      weights[at] = weights[at - 1];
      joints[at] = joints[at - 1];
    }
    weights[at] = weight;
    joints[at] = joint;
  }
  return { influences, joints, weights };
}

/** A skeleton as glTF nodes, with the skins and the clip that use them. */
export class GltfSkeleton {
  readonly root: Node;
  readonly #builder: GlbBuilder;
  readonly #skeleton: Skeleton;
  readonly #standing: Float32Array;
  readonly #nodes: Node[] = [];

  /** `matrices` is the pose that it stands in while no animation plays. */
  constructor(builder: GlbBuilder, skeleton: Skeleton, matrices: Float32Array) {
    this.#builder = builder;
    this.#skeleton = skeleton;
    this.#standing = toLocalPose(skeleton, matrices);
    this.root = builder.document.createNode('Armature');
    skeleton.names.forEach((name, joint) => {
      const read = (channel: Channel): number[] => [
        ...readChannel([this.#standing], joint, channel),
      ];
      const node = builder.document
        .createNode(name)
        .setTranslation(read(TRANSLATION) as vec3)
        .setRotation(read(ROTATION) as vec4)
        .setScale(read(SCALE) as vec3);
      (this.#nodes[skeleton.parents[joint]] ?? this.root).addChild(node);
      this.#nodes.push(node);
    });
  }

  /** glTF lists a joint once in a skin, so entries that share one merge, and `remap` follows. */
  addSkin(
    name: string,
    { joints, inverseBindMatrices }: PartBinding,
  ): { skin: Skin; remap: (skin: ChunkSkin) => ChunkSkin } {
    const places = new Map([...new Set(joints)].map((joint, place) => [joint, place]));
    const matrices = new Float32Array(places.size * MATRIX_FLOATS);
    joints.forEach((joint, entry) => {
      const matrix = inverseBindMatrices.subarray(
        entry * MATRIX_FLOATS,
        (entry + 1) * MATRIX_FLOATS,
      );
      matrices.set(matrix, places.get(joint)! * MATRIX_FLOATS);
    });
    const skin = this.#builder.document
      .createSkin(name)
      .setSkeleton(this.root)
      .setInverseBindMatrices(this.#builder.accessor('MAT4', matricesToGltf(matrices)));
    for (const joint of places.keys()) skin.addJoint(this.#nodes[joint]);
    const placeOf = joints.map((joint) => places.get(joint)!);
    const remap = (own: ChunkSkin): ChunkSkin =>
      heaviestFirst({ ...own, joints: own.joints.map((entry) => placeOf[entry]) });
    return { skin, remap };
  }

  /** Samples the clip with the helper joints solved, since no player has the deformation graph. */
  addClip(poser: Poser, { name, duration }: ClipInfo): void {
    const { document } = this.#builder;
    const steps = Math.min(Math.round(duration * FRAMES_PER_SECOND), MOST_FRAMES);
    const times = Array.from({ length: steps + 1 }, (_, frame) => duration * (frame / steps) || 0);
    const poses = times.map((time) => {
      poser.pose(name, time);
      return toLocalPose(this.#skeleton, poser.matrices);
    });
    const input = this.#builder.accessor('SCALAR', Float32Array.from(times));
    const animation = document.createAnimation(name);
    this.#nodes.forEach((node, joint) => {
      for (const channel of [TRANSLATION, ROTATION, SCALE]) {
        const standing = readChannel([this.#standing], joint, channel);
        const values = readChannel(poses, joint, channel);
        const isStill = values.every(
          (value, at) => Math.abs(value - standing[at % channel.width]) < STILL,
        );
        // An animation needs a channel, even when it is a still pose.
        if (isStill && !(joint === 0 && channel === TRANSLATION)) continue;
        const output = this.#builder.accessor(channel.width === 4 ? 'VEC4' : 'VEC3', values);
        const sampler = document.createAnimationSampler().setInput(input).setOutput(output);
        const target = document
          .createAnimationChannel()
          .setTargetNode(node)
          .setTargetPath(channel.path);
        animation.addSampler(sampler).addChannel(target.setSampler(sampler));
      }
    });
  }
}
