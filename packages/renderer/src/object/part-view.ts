import type { FigurePart, Poser } from '@v/rig';
import { DataTexture, FloatType, Group, RGBAFormat } from 'three';
import { toUniforms } from '../gpu/programs.js';

const MATRIX_FLOATS = 16;
const ROWS = 3;

/** What the chunks of one part share: their joints, their place and their marks. */
export class PartView {
  readonly group = new Group();
  readonly uniforms;
  readonly #matrices: Float32Array;
  readonly #rows: Float32Array;

  constructor({ id, binding: { joints } }: FigurePart) {
    this.group.name = id;
    this.#matrices = new Float32Array(joints.length * MATRIX_FLOATS);
    this.#rows = new Float32Array(joints.length * ROWS * 4);
    const jointMatrices = new DataTexture(this.#rows, ROWS, joints.length, RGBAFormat, FloatType);
    jointMatrices.needsUpdate = true;
    const partOffset = this.group.position;
    this.uniforms = toUniforms({ jointMatrices, partOffset, cut: false, highlight: 0 });
  }

  /** Sends the poser's pose to the GPU, and returns the part's skin matrices. */
  pose(poser: Poser, part: FigurePart): Float32Array {
    const matrices = poser.skinMatrices(part, this.#matrices);
    const rows = this.#rows;
    for (let from = 0, to = 0; to < rows.length; from += MATRIX_FLOATS) {
      for (let row = 0; row < ROWS; row++) {
        for (let column = 0; column < 4; column++) rows[to++] = matrices[from + 4 * column + row];
      }
    }
    this.uniforms.jointMatrices.value.needsUpdate = true;
    return matrices;
  }

  dispose(): void {
    this.group.removeFromParent();
    this.uniforms.jointMatrices.value.dispose();
  }
}
