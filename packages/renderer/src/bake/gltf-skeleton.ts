import type { Node, Skin, vec3, vec4 } from '@gltf-transform/core';
import type { ChunkSkin } from '@v/formats';
import { matricesToGltf, type GlbBuilder } from '@v/formats/glb/internal';
import { toLocalPose, type ClipInfo, type PartBinding, type Poser, type Skeleton } from '@v/rig';
import { MATRIX_FLOATS } from '@v/rig/internal';
import { heaviestFirst } from '../skeleton/heaviest-first.js';
import {
  type Channel,
  CHANNEL_NAMES,
  holds,
  readChannel,
  sampleClip,
} from '../skeleton/keyframes.js';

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
        .setTranslation(read('translation') as vec3)
        .setRotation(read('rotation') as vec4)
        .setScale(read('scale') as vec3);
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
  addClip(poser: Poser, clip: ClipInfo): void {
    const { document } = this.#builder;
    const { times, poses } = sampleClip(poser, this.#skeleton, clip);
    const input = this.#builder.accessor('SCALAR', times);
    const animation = document.createAnimation(clip.name);
    this.#nodes.forEach((node, joint) => {
      for (const channel of CHANNEL_NAMES) {
        const values = readChannel(poses, joint, channel);
        const isStill = holds(values, readChannel([this.#standing], joint, channel));
        // An animation needs a channel, even when it is a still pose.
        if (isStill && !(joint === 0 && channel === 'translation')) continue;
        const output = this.#builder.accessor(channel === 'rotation' ? 'VEC4' : 'VEC3', values);
        const sampler = document.createAnimationSampler().setInput(input).setOutput(output);
        const target = document.createAnimationChannel().setTargetNode(node).setTargetPath(channel);
        animation.addSampler(sampler).addChannel(target.setSampler(sampler));
      }
    });
  }
}
