import { type FigureChunk, skinChunk } from '@v/rig';
import {
  Box3,
  BufferAttribute,
  BufferGeometry,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Sphere,
} from 'three';

/** Enough vertices to tell where a chunk is, in any pose, to about a centimetre. */
const SAMPLES = 320;
/** What the samples can miss of a posed chunk, in metres. */
const SAMPLING_SLACK = 0.03;

type Skinnable = Pick<FigureChunk, 'positions' | 'normals' | 'skin'>;

/** Evenly spaced vertices, and the outermost along each axis. */
function pickSamples({ positions, normals, skin }: FigureChunk): Skinnable {
  const count = positions.length / 3;
  const ends = [0, 0, 0, 0, 0, 0];
  for (let at = 0; at < positions.length; at += 3) {
    for (let axis = 0; axis < 3; axis++) {
      if (positions[at + axis] < positions[ends[axis] + axis]) ends[axis] = at;
      if (positions[at + axis] > positions[ends[3 + axis] + axis]) ends[3 + axis] = at;
    }
  }
  const picked = count > 0 ? ends.map((at) => at / 3) : [];
  // An irrational step does not fall in with the rows of a regular grid.
  const step = Math.max(1, count / (SAMPLES + Math.SQRT2));
  for (let vertex = 0; vertex < count; vertex += step) picked.push(Math.floor(vertex));
  const finite = picked.filter((vertex) =>
    Number.isFinite(positions[3 * vertex] + positions[3 * vertex + 1] + positions[3 * vertex + 2]),
  );
  const gather = <List extends Float32Array | Uint16Array>(from: List, size: number): List => {
    const list = new (from.constructor as new (length: number) => List)(finite.length * size);
    finite.forEach((vertex, at) => {
      for (let part = 0; part < size; part++) list[at * size + part] = from[vertex * size + part];
    });
    return list;
  };
  const { influences } = skin;
  return {
    positions: gather(positions, 3),
    normals: gather(normals, 3),
    skin: {
      influences,
      joints: gather(skin.joints, influences),
      weights: gather(skin.weights, influences),
    },
  };
}

/** One chunk's buffers. They share the figure's arrays, and are skinned on the GPU. */
export class ChunkGeometry extends BufferGeometry {
  readonly chunk: FigureChunk;
  readonly samples: Skinnable;
  readonly restBounds: Box3;
  /** The samples in the current pose. */
  posedSamples: Float32Array;
  override boundingBox = new Box3();
  override boundingSphere = new Sphere();
  #skinMatrices: Float32Array | undefined;
  #posedPositions: Float32Array | undefined;
  #heat: Float32Array | undefined;

  constructor(chunk: FigureChunk, indices: FigureChunk['indices']) {
    super();
    this.chunk = chunk;
    this.setIndex(new BufferAttribute(indices, 1));
    this.setAttribute('position', new BufferAttribute(chunk.positions, 3));
    this.setAttribute('normal', new BufferAttribute(chunk.normals, 3));
    if (chunk.tangents) this.setAttribute('tangent', new BufferAttribute(chunk.tangents, 4));
    if (chunk.uvs) this.setAttribute('uv', new BufferAttribute(chunk.uvs, 2));
    const { influences, joints, weights } = chunk.skin;
    // Direct3D builds a program again for integers that feed a float attribute.
    const buffers = { joints: new Float32Array(joints), weights };
    for (const [name, values] of Object.entries(buffers)) {
      const buffer = new InterleavedBuffer(values, influences);
      this.setAttribute(`${name}0`, new InterleavedBufferAttribute(buffer, 4, 0));
      if (influences > 4)
        this.setAttribute(`${name}1`, new InterleavedBufferAttribute(buffer, 4, 4));
    }
    this.samples = pickSamples(chunk);
    this.posedSamples = this.samples.positions;
    this.restBounds = new Box3().setFromArray(this.samples.positions);
  }

  /** `undefined` is the bind pose. */
  pose(skinMatrices: Float32Array | undefined): void {
    this.#skinMatrices = skinMatrices;
    this.#posedPositions = undefined;
    this.posedSamples = skinMatrices
      ? skinChunk(this.samples, skinMatrices).positions
      : this.samples.positions;
    this.boundingBox
      .setFromArray(this.posedSamples)
      .expandByScalar(skinMatrices ? SAMPLING_SLACK : 0);
    this.boundingBox.getBoundingSphere(this.boundingSphere);
  }

  /** Every vertex in the current pose. It is worked out on the CPU, when first asked for. */
  get posedPositions(): Float32Array {
    const matrices = this.#skinMatrices;
    return matrices
      ? (this.#posedPositions ??= skinChunk(this.chunk, matrices).positions)
      : this.chunk.positions;
  }

  setHeat(values: Float32Array | undefined): void {
    if (values === this.#heat) return;
    this.#heat = values;
    const count = this.chunk.positions.length / 3;
    if (!this.hasAttribute('heat'))
      this.setAttribute('heat', new BufferAttribute(new Float32Array(count), 1));
    const heat = this.getAttribute('heat');
    heat.array.fill(0).set(values?.subarray(0, count) ?? []);
    heat.needsUpdate = true;
  }
}
