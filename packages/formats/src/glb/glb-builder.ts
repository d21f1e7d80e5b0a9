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

export const VERTEX_ARRAYS = ['positions', 'normals', 'tangents', 'uvs', 'uvs1', 'colors'] as const;
type VertexArray = (typeof VERTEX_ARRAYS)[number];

/** What a primitive is made from, in game space. */
export type GlbChunk = Pick<MeshChunk, 'positions' | 'normals' | 'indices'> &
  Partial<Pick<MeshChunk, 'tangents' | 'uvs' | 'uvs1' | 'colors' | 'skin' | 'garment' | 'morphs'>>;

export function removeAttributes(primitive: Primitive, names: RegExp): void {
  for (const name of primitive.listSemantics())
    if (names.test(name)) primitive.setAttribute(name, null);
}

function dense(morph: Morph, deltas: Float32Array, length: number): Float32Array {
  const out = new Float32Array(length);
  const { vertices } = morph;
  for (let i = 0; i < vertices.length; i++) {
    for (let axis = 0; axis < 3; axis++) out[vertices[i] * 3 + axis] = deltas[i * 3 + axis];
  }
  return out;
}

function toFractions(bytes: Uint8Array): Float32Array {
  const fractions = new Float32Array(bytes.length);
  for (let at = 0; at < bytes.length; at++) fractions[at] = bytes[at] / 255;
  return fractions;
}

/** A skin in sets of four influences. glTF forbids a joint twice, or with no weight. */
function skinSets({
  influences,
  joints,
  weights,
}: ChunkSkin): { joints: Uint16Array; weights: Float32Array }[] {
  const count = joints.length / influences;
  const sets = Array.from({ length: influences / 4 }, () => ({
    joints: new Uint16Array(count * 4),
    weights: new Float32Array(count * 4),
  }));
  for (let vertex = 0; vertex < count; vertex++) {
    const start = vertex * influences;
    for (let slot = 0; slot < influences; slot++) {
      if (!weights[start + slot]) continue;
      let first = 0;
      while (joints[start + first] !== joints[start + slot] || !weights[start + first]) first++;
      const set = sets[first >> 2];
      set.joints[vertex * 4 + (first & 3)] = joints[start + slot];
      set.weights[vertex * 4 + (first & 3)] += weights[start + slot];
    }
  }
  return sets;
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
    const { indices, garment, morphs = [] } = chunk;
    const primitive = this.document.createPrimitive().setIndices(this.accessor('SCALAR', indices));
    this.setVertices(primitive, chunk);
    this.setSkinWeights(primitive, chunk.skin);
    for (const morph of morphs) this.setMorph(primitive, morph);
    if (garment) this.setGarment(primitive, garment);
    return primitive;
  }

  /** Adds or replaces the attributes that are given. */
  setVertices(primitive: Primitive, vertices: Partial<Pick<MeshChunk, VertexArray>>): void {
    const { positions, normals, tangents, uvs, uvs1, colors } = vertices;
    const set = (name: string, type: GLTF.AccessorType, array: Float32Array | undefined): void => {
      if (array) primitive.setAttribute(name, this.accessor(type, array));
    };
    set('POSITION', 'VEC3', positions && toGltfAxes(positions));
    set('NORMAL', 'VEC3', normals && normalizeVectors(toGltfAxes(normals), 3));
    set('TANGENT', 'VEC4', tangents && normalizeVectors(toGltfAxes(tangents, 4), 4));
    set('COLOR_0', 'VEC4', colors && toFractions(colors));
    set('TEXCOORD_0', 'VEC2', uvs && flipV(uvs));
    // glTF forbids a second set without a first.
    if (primitive.getAttribute('TEXCOORD_0')) set('TEXCOORD_1', 'VEC2', uvs1);
  }

  /** Replaces the joints and weights, or removes them. */
  setSkinWeights(primitive: Primitive, skin: ChunkSkin | undefined): void {
    removeAttributes(primitive, /^(JOINTS|WEIGHTS)_/);
    (skin ? skinSets(skin) : []).forEach(({ joints, weights }, index) => {
      primitive.setAttribute(`JOINTS_${index}`, this.accessor('VEC4', joints));
      primitive.setAttribute(`WEIGHTS_${index}`, this.accessor('VEC4', weights));
    });
  }

  /** Adds or replaces a shape key. */
  setMorph(primitive: Primitive, morph: Morph): void {
    const length = 3 * (primitive.getAttribute('POSITION')?.getCount() ?? 0);
    const spread = (deltas: Float32Array): Float32Array => dense(morph, deltas, length);
    this.#setTarget(
      primitive,
      morph.name,
      spread(morph.positions),
      morph.normals && spread(morph.normals),
    );
  }

  /** Adds or replaces the garment support buffers that are given. */
  setGarment(primitive: Primitive, { offsets, weights, caps }: GarmentData): void {
    const paint = (name: string, values: Uint8Array | undefined, full: number): void => {
      if (!values) return;
      const red = new Float32Array(values.length * 4);
      for (let i = 0; i < values.length; i++) {
        red[i * 4] = values[i] / full;
        red[i * 4 + 3] = 1;
      }
      // WolvenKit reads the name in upper case only, and Blender's spelling would stay beside it.
      removeAttributes(primitive, new RegExp(`^${name}$`, 'i'));
      primitive.setAttribute(name, this.accessor('VEC4', red));
    };
    if (offsets) this.#setTarget(primitive, GARMENT_NAMES.morph, offsets);
    paint(GARMENT_NAMES.weight, weights, 255);
    paint(GARMENT_NAMES.cap, caps, 1);
  }

  #setTarget(
    primitive: Primitive,
    name: string,
    positions: Float32Array,
    normals?: Float32Array,
  ): void {
    const target =
      primitive.listTargets().find((own) => own.getName() === name) ??
      this.document.createPrimitiveTarget(name);
    target.setAttribute('POSITION', this.accessor('VEC3', toGltfAxes(positions)));
    target.setAttribute('NORMAL', normals ? this.accessor('VEC3', toGltfAxes(normals)) : null);
    if (!primitive.listTargets().includes(target)) primitive.addTarget(target);
  }
}
