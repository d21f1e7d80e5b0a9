import { skinChunk } from '@v/rig';
import { Box3, Matrix4, SkinnedMesh, Sphere, Vector3, Vector4 } from 'three';
import { PartSkeleton } from '../skeleton/part-skeleton.js';
import type { ChunkGeometry } from './chunk-geometry.js';
import type { Skinnable } from './vertex-samples.js';

const [rest, moved, sum] = [new Vector4(), new Vector4(), new Vector4()];
const [matrix, sphere, point] = [new Matrix4(), new Sphere(), new Vector3()];

/** A `SkinnedMesh` with up to eight influences a vertex, and bounds that follow its pose. */
export class ChunkMesh extends SkinnedMesh<ChunkGeometry> {
  /** How far it stands from its bones, in game space. An exploded view sets it. */
  readonly offset = new Vector3();

  override updateMatrixWorld(force?: boolean): void {
    super.updateMatrixWorld(force);
    this.bindMatrixInverse.premultiply(matrix.makeTranslation(this.offset));
    if (this.skeleton instanceof PartSkeleton) this.skeleton.chooseInverses();
    // three.js works them out again when it next needs them.
    Object.assign(this, { boundingBox: null, boundingSphere: null });
  }

  override applyBoneTransform<Target extends Vector3 | Vector4>(
    vertex: number,
    target: Target,
  ): Target {
    const { influences, joints, weights } = this.geometry.chunk.skin;
    const { bones, boneInverses } = this.skeleton;
    rest.set(target.x, target.y, target.z, 'w' in target ? target.w : 1);
    sum.set(0, 0, 0, 0);
    for (let at = vertex * influences; at < (vertex + 1) * influences; at++) {
      if (weights[at] === 0) continue;
      moved
        .copy(rest)
        .applyMatrix4(boneInverses[joints[at]])
        .applyMatrix4(bones[joints[at]].matrixWorld);
      sum.addScaledVector(moved, weights[at]);
    }
    target.copy(sum.setW(rest.w).applyMatrix4(this.bindMatrixInverse));
    return target;
  }

  override computeBoundingBox(): void {
    this.boundingBox = new Box3().setFromArray(
      this.#skin(this.geometry.chunk, this.bindMatrixInverse),
    );
  }

  /** Every frame needs it, so it comes from the joints' bounds and visits no vertex. */
  override computeBoundingSphere(): void {
    const { bones, boneInverses } = this.skeleton;
    const whole = new Sphere();
    for (const [joint, bounds] of this.geometry.jointBounds) {
      whole.union(
        sphere
          .copy(bounds)
          .applyMatrix4(boneInverses[joint])
          .applyMatrix4(bones[joint].matrixWorld),
      );
    }
    this.boundingSphere = whole.applyMatrix4(this.bindMatrixInverse);
  }

  /** The geometry's samples in the current pose, in world space. */
  posedSamples(): Float32Array {
    return this.#skin(
      this.geometry.samples,
      matrix.multiplyMatrices(this.matrixWorld, this.bindMatrixInverse),
    );
  }

  #skin(vertices: Skinnable, fromWorld: Matrix4): Float32Array {
    this.skeleton.update();
    const { positions } = skinChunk(vertices, this.skeleton.boneMatrices!);
    for (let at = 0; at < positions.length; at += 3) {
      point.fromArray(positions, at).applyMatrix4(fromWorld).toArray(positions, at);
    }
    return positions;
  }
}
