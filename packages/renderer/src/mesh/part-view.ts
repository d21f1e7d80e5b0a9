import type { FigurePart } from '@v/rig';
import { Object3D } from 'three';
import { toUniforms } from '../gpu/programs.js';
import type { Armature } from '../skeleton/armature.js';
import { PartSkeleton } from '../skeleton/part-skeleton.js';

/** What the chunks of one part share: their parent, their bones and their marks. */
export class PartView {
  /** Not a `Group`, which would override the `renderOrder` of the groups above it. */
  readonly node = new Object3D();
  readonly skeleton: PartSkeleton;
  readonly uniforms = toUniforms({ cut: false, highlight: 0 });

  constructor({ id, binding }: FigurePart, armature: Armature) {
    this.node.name = id;
    this.skeleton = new PartSkeleton(armature, binding.joints.length);
  }

  dispose(): void {
    this.node.removeFromParent();
    this.skeleton.dispose();
  }
}
