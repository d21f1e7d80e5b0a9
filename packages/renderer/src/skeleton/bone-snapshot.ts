import type { Bone } from 'three';

/** Where some bones stood, to put them back or to tell whether anything has moved them. */
export class BoneSnapshot {
  readonly #places: readonly Pick<Bone, 'position' | 'quaternion' | 'scale'>[];

  constructor(bones: readonly Bone[]) {
    this.#places = bones.map(({ position, quaternion, scale }) => ({
      position: position.clone(),
      quaternion: quaternion.clone(),
      scale: scale.clone(),
    }));
  }

  /** `bones` are those of the snapshot, or the first of them. */
  matches(bones: readonly Bone[]): boolean {
    return bones.every((bone, at) => {
      const { position, quaternion, scale } = this.#places[at];
      return (
        quaternion.equals(bone.quaternion) &&
        position.equals(bone.position) &&
        scale.equals(bone.scale)
      );
    });
  }

  restore(bones: readonly Bone[]): void {
    this.#places.forEach(({ position, quaternion, scale }, at) => {
      bones[at].position.copy(position);
      bones[at].quaternion.copy(quaternion);
      bones[at].scale.copy(scale);
    });
  }
}
