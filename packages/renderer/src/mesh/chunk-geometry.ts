import type { FigureChunk } from '@v/rig';
import { Box3, BufferAttribute, BufferGeometry, Sphere, Vector3 } from 'three';
import { createSkinAttributes } from './skin-attributes.js';
import { pickSamples, type Skinnable } from './vertex-samples.js';

/** For each joint that moves some vertices, a sphere around them in the bind pose. */
function boundJoints({ positions, skin }: FigureChunk): Map<number, Sphere> {
  const boxes: Box3[] = [];
  const point = new Vector3();
  for (let vertex = 0, at = 0; at < skin.weights.length; vertex++) {
    const { x, y, z } = point.fromArray(positions, 3 * vertex);
    for (const end = at + skin.influences; at < end; at++) {
      if (skin.weights[at] > 0 && Number.isFinite(x + y + z))
        (boxes[skin.joints[at]] ??= new Box3()).expandByPoint(point);
    }
  }
  return new Map(
    boxes.flatMap((box, joint) => [[joint, box.getBoundingSphere(new Sphere())] as const]),
  );
}

/** One chunk's buffers, in game space and the bind pose. They share the figure's arrays. */
export class ChunkGeometry extends BufferGeometry {
  readonly chunk: FigureChunk;
  readonly samples: Skinnable;
  readonly restBounds: Box3;
  readonly jointBounds: ReadonlyMap<number, Sphere>;
  #heat: Float32Array | undefined;

  constructor(chunk: FigureChunk, indices: FigureChunk['indices']) {
    super();
    this.chunk = chunk;
    this.setIndex(new BufferAttribute(indices, 1));
    this.setAttribute('position', new BufferAttribute(chunk.positions, 3));
    this.setAttribute('normal', new BufferAttribute(chunk.normals, 3));
    if (chunk.tangents) this.setAttribute('tangent', new BufferAttribute(chunk.tangents, 4));
    if (chunk.uvs) this.setAttribute('uv', new BufferAttribute(chunk.uvs, 2));
    for (const [name, attribute] of createSkinAttributes(chunk.skin))
      this.setAttribute(name, attribute);
    this.samples = pickSamples(chunk);
    this.restBounds = new Box3().setFromArray(this.samples.positions);
    this.jointBounds = boundJoints(chunk);
  }

  /** The same triangles, wound the other way. Drawing back faces would need another program. */
  turnInsideOut(): ChunkGeometry {
    return new ChunkGeometry(
      this.chunk,
      (this.index!.array as FigureChunk['indices']).toReversed(),
    );
  }

  /** A plain geometry with arrays of its own, since the figure's must not be written to. */
  override clone(): this {
    return new BufferGeometry().copy(this) as this;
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
