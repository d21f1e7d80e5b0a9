import type { PartBinding } from '@v/rig';
import { Matrix4, Skeleton } from 'three';
import { GAME_TO_THREE } from '../space.js';
import type { Armature } from './armature.js';

/** The bones that one part is skinned to. Its matrices take game-space vertices to world space. */
export class PartSkeleton extends Skeleton {
  readonly #armature: Armature;
  #posedInverses: Matrix4[] = [];
  #restInverses: Matrix4[] = [];

  constructor(armature: Armature, jointCount: number) {
    super();
    this.#armature = armature;
    this.boneMatrices = new Float32Array(16 * jointCount);
  }

  /** Call it once the armature has the skeleton of the binding's figure. */
  setBinding({ joints, inverseBindMatrices }: PartBinding): void {
    const armature = this.#armature;
    this.bones = Array.from(joints, (joint) => armature.bones[joint]);
    this.#posedInverses = Array.from(joints, (_, entry) =>
      new Matrix4().fromArray(inverseBindMatrices, 16 * entry).premultiply(GAME_TO_THREE),
    );
    this.#restInverses = Array.from(joints, (joint) =>
      armature.inverseRest(joint).premultiply(GAME_TO_THREE),
    );
    this.chooseInverses();
  }

  /**
   * A mesh's own bind matrices can differ from the rig's bind pose. At rest it is still drawn
   * exactly where it was modelled and fitted.
   */
  chooseInverses(): void {
    this.boneInverses = this.#armature.isAtRest ? this.#restInverses : this.#posedInverses;
  }

  /** Goes back to the bind pose. The inherited way would leave the bones in game axes. */
  override pose(): void {
    this.#armature.pose();
  }
}
