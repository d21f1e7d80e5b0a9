import {
  type Accessor,
  Document,
  type GLTF,
  type Primitive,
  type TypedArray,
} from '@gltf-transform/core';
import type { ChunkSkin, GarmentData, MeshChunk, Morph } from '../mesh/mesh.js';
import { normalizeVectors } from '../mesh/repair.js';
import { flipV, toGltfAxes } from './axes.js';
import { GARMENT_NAMES, SILENT } from './document.js';

/** What a primitive is made from, in game space. */
export type GlbChunk = Pick<MeshChunk, 'positions' | 'normals' | 'indices'> &
  Partial<Pick<MeshChunk, 'tangents' | 'uvs' | 'uvs1' | 'colors' | 'skin' | 'garment' | 'morphs'>>;

function dense(morph: Morph, deltas: Float32Array, length: number): Float32Array {
  const out = new Float32Array(length);
  morph.vertices.forEach((vertex, i) => out.set(deltas.subarray(i * 3, i * 3 + 3), vertex * 3));
  return out;
}

/** Adds game-space data to a document, in WolvenKit's axes, UVs and names. */
export class GlbBuilder {
  constructor(readonly document: Document = new Document().setLogger(SILENT)) {}

  accessor(type: GLTF.AccessorType, array: ArrayBufferView): Accessor {
    const buffer = this.document.getRoot().listBuffers()[0] ?? this.document.createBuffer();
    return this.document
      .createAccessor()
      .setType(type)
      .setArray(array as TypedArray)
      .setBuffer(buffer);
  }

  primitive(chunk: GlbChunk): Primitive {
    const { positions, normals, tangents, uvs, uvs1, colors, skin, garment, morphs = [] } = chunk;
    const primitive = this.document
      .createPrimitive()
      .setIndices(this.accessor('SCALAR', chunk.indices));
    const set = (name: string, type: GLTF.AccessorType, array: Float32Array | undefined): void => {
      if (array) primitive.setAttribute(name, this.accessor(type, array));
    };
    set('POSITION', 'VEC3', toGltfAxes(positions));
    set('NORMAL', 'VEC3', normalizeVectors(toGltfAxes(normals), 3));
    set('TANGENT', 'VEC4', tangents && normalizeVectors(toGltfAxes(tangents, 4), 4));
    set('COLOR_0', 'VEC4', colors && new Float32Array(colors).map((byte) => byte / 255));
    set('TEXCOORD_0', 'VEC2', uvs && flipV(uvs));
    set('TEXCOORD_1', 'VEC2', uvs && uvs1);
    if (skin) this.#setSkin(primitive, skin);
    for (const morph of morphs) {
      const spread = (deltas: Float32Array): Float32Array =>
        toGltfAxes(dense(morph, deltas, positions.length));
      this.setShapeKey(
        primitive,
        morph.name,
        spread(morph.positions),
        morph.normals && spread(morph.normals),
      );
    }
    if (garment)
      this.setGarment(primitive, {
        ...garment,
        offsets: garment.offsets && toGltfAxes(garment.offsets),
      });
    return primitive;
  }

  /** Adds or replaces a shape key. The deltas are in the primitive's own space. */
  setShapeKey(
    primitive: Primitive,
    name: string,
    positions: Float32Array,
    normals?: Float32Array,
  ): void {
    const target =
      primitive.listTargets().find((own) => own.getName() === name) ??
      this.document.createPrimitiveTarget(name);
    target.setAttribute('POSITION', this.accessor('VEC3', positions));
    target.setAttribute('NORMAL', normals ? this.accessor('VEC3', normals) : null);
    if (!primitive.listTargets().includes(target)) primitive.addTarget(target);
  }

  /** Adds or replaces garment support data. The offsets are in the primitive's own space. */
  setGarment(primitive: Primitive, { offsets, weights, caps }: GarmentData): void {
    const paint = (name: string, values: Uint8Array | undefined, full: number): void => {
      if (!values) return;
      const red = new Float32Array(values.length * 4);
      values.forEach((value, i) => red.set([value / full, 0, 0, 1], i * 4));
      primitive.setAttribute(name, this.accessor('VEC4', red));
    };
    if (offsets) this.setShapeKey(primitive, GARMENT_NAMES.morph, offsets);
    paint(GARMENT_NAMES.weight, weights, 255);
    paint(GARMENT_NAMES.cap, caps, 1);
  }

  #setSkin(primitive: Primitive, { influences, ...given }: ChunkSkin): void {
    const [joints, weights] = [given.joints.slice(), given.weights.slice()];
    // glTF forbids a joint twice on one vertex, and a joint with no weight.
    for (let at = 0; at < joints.length; at++) {
      for (let earlier = at - (at % influences); earlier < at && weights[at]; earlier++) {
        if (joints[earlier] !== joints[at] || !weights[earlier]) continue;
        weights[earlier] += weights[at];
        weights[at] = 0;
      }
      if (!weights[at]) joints[at] = 0;
    }
    for (let set = 0; set < influences / 4; set++) {
      const inSet = (_: number, i: number): boolean => (i % influences) >> 2 === set;
      primitive.setAttribute(
        `JOINTS_${set}`,
        this.accessor('VEC4', influences === 4 ? joints : joints.filter(inSet)),
      );
      primitive.setAttribute(
        `WEIGHTS_${set}`,
        this.accessor('VEC4', influences === 4 ? weights : weights.filter(inSet)),
      );
    }
  }
}
