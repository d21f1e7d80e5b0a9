import type { Accessor, Document, Node, Primitive, Skin } from '@gltf-transform/core';
import { IDENTITY } from '../cr2w/maths.js';
import { FormatError } from '../errors.js';
import type { ChunkSkin, GarmentData, Mesh, MeshChunk, Morph } from '../mesh/mesh.js';
import {
  flipWinding,
  joinSkinSets,
  largest,
  normalizeVectors,
  vertexNormals,
} from '../mesh/repair.js';
import type { ReadOptions } from '../read-options.js';
import { flipV, matricesToGame, toGameAxes } from './axes.js';
import { isMarkedBodyShaped } from './body-shape-mark.js';
import { asFormatError, GARMENT_NAMES, openGlb } from './document.js';
import { Transform } from './transform.js';

const TRIANGLES = 4;

/** One triangle list of a GLB, where its node puts it. */
export interface GlbPrimitive {
  readonly node: Node;
  readonly primitive: Primitive;
  /** From the primitive's own space to the scene's. A skin ignores its node's transform. */
  readonly transform: Transform;
}

/** The primitives that become a mesh's chunks, in the same order. */
export function listPrimitives(document: Document): GlbPrimitive[] {
  return document
    .getRoot()
    .listNodes()
    .flatMap((node) =>
      (node.getMesh()?.listPrimitives() ?? [])
        .filter(
          (primitive) => primitive.getMode() === TRIANGLES && primitive.getAttribute('POSITION'),
        )
        .map((primitive) => ({
          node,
          primitive,
          transform: new Transform(node.getSkin() ? IDENTITY : node.getWorldMatrix()),
        })),
    );
}

/** The first `size` components of `count` elements, as floats. */
function floatsOf(
  accessor: Accessor | null | undefined,
  count: number,
  size: number,
): Float32Array | undefined {
  if (!accessor) return undefined;
  if (accessor.getCount() !== count)
    throw new FormatError('corrupt', 'its attributes differ in length');
  const stored = accessor.getArray();
  if (stored instanceof Float32Array && accessor.getElementSize() === size) return stored;
  const out = new Float32Array(count * size);
  if (!stored) return out;
  const storedSize = accessor.getElementSize();
  // The largest stored integer stands for 1.
  const isSigned = stored instanceof Int8Array || stored instanceof Int16Array;
  const full = accessor.getNormalized()
    ? 2 ** (stored.BYTES_PER_ELEMENT * 8 - Number(isSigned)) - 1
    : 1;
  for (let i = 0; i < count; i++) {
    for (let k = 0; k < size; k++)
      out[i * size + k] = k < storedSize ? stored[i * storedSize + k] / full : 1;
  }
  return out;
}

function readSkin(
  primitive: Primitive,
  count: number,
  jointIndexes: readonly number[],
): ChunkSkin | undefined {
  const sets = [0, 1].flatMap((set) => {
    const joints = floatsOf(primitive.getAttribute(`JOINTS_${set}`), count, 4);
    const weights = floatsOf(primitive.getAttribute(`WEIGHTS_${set}`), count, 4);
    return joints && weights ? [{ joints, weights }] : [];
  });
  const skin = jointIndexes.length ? joinSkinSets(sets) : undefined;
  if (!skin) return undefined;
  const { joints } = skin;
  for (let at = 0; at < joints.length; at++) joints[at] = jointIndexes[joints[at]] ?? 0;
  return skin;
}

function sparseMorph(
  name: string,
  dense: Float32Array,
  denseNormals: Float32Array | undefined,
  defaultWeight: number,
): Morph {
  const moved: number[] = [];
  for (let at = 0; at < dense.length; at += 3) {
    if (dense[at] || dense[at + 1] || dense[at + 2]) moved.push(at / 3);
  }
  const vertices = new Uint32Array(moved);
  const pick = (from: Float32Array): Float32Array => {
    const picked = new Float32Array(vertices.length * 3);
    for (let i = 0; i < vertices.length; i++) {
      for (let axis = 0; axis < 3; axis++) picked[i * 3 + axis] = from[vertices[i] * 3 + axis];
    }
    return picked;
  };
  return {
    name,
    vertices,
    positions: pick(dense),
    normals: denseNormals && pick(denseNormals),
    defaultWeight,
  };
}

function readShapes(
  { node, primitive, transform }: GlbPrimitive,
  count: number,
): Pick<MeshChunk, 'morphs' | 'garment'> {
  const defaults = node.getWeights().length
    ? node.getWeights()
    : (node.getMesh()?.getWeights() ?? []);
  const morphs: Morph[] = [];
  let offsets: Float32Array | undefined;
  primitive.listTargets().forEach((target, index) => {
    const deltas = floatsOf(target.getAttribute('POSITION'), count, 3);
    if (!deltas) return;
    const normals = floatsOf(target.getAttribute('NORMAL'), count, 3);
    const moved = toGameAxes(transform.vectors(deltas));
    if (target.getName() === GARMENT_NAMES.morph) offsets = moved;
    else
      morphs.push(
        sparseMorph(
          target.getName(),
          moved,
          normals && toGameAxes(transform.normals(normals)),
          defaults[index] ?? 0,
        ),
      );
  });
  // Blender writes these names in mixed case.
  const painted = (name: string): Float32Array | undefined => {
    const semantic = primitive.listSemantics().find((own) => own.toUpperCase() === name);
    return semantic === undefined
      ? undefined
      : floatsOf(primitive.getAttribute(semantic), count, 1);
  };
  const [weights, caps] = [painted(GARMENT_NAMES.weight), painted(GARMENT_NAMES.cap)];
  const garment: GarmentData = {
    offsets,
    weights: weights && toBytes(weights),
    caps: caps && toBytes(caps).map((cap) => cap >> 7),
  };
  return { morphs, garment: offsets || weights || caps ? garment : undefined };
}

function toBytes(fractions: Float32Array): Uint8Array {
  const bytes = new Uint8ClampedArray(fractions.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = fractions[at] * 255;
  return new Uint8Array(bytes.buffer);
}

function readIndices(
  { primitive, transform }: GlbPrimitive,
  count: number,
  doubled: boolean,
): Uint32Array {
  const stored = primitive.getIndices()?.getArray();
  const listed = stored ? new Uint32Array(stored) : new Uint32Array(count).map((_, i) => i);
  const indices = listed.subarray(0, listed.length - (listed.length % 3));
  if (largest(indices) >= count)
    throw new FormatError('corrupt', 'a triangle names a vertex that does not exist');
  if (transform.mirrors) flipWinding(indices);
  if (!doubled) return indices;
  const both = new Uint32Array(indices.length * 2);
  both.set(indices);
  both.set(flipWinding(indices), indices.length);
  return both;
}

function readChunk(found: GlbPrimitive, jointIndexes: readonly number[]): MeshChunk {
  const { node, primitive, transform } = found;
  const count = primitive.getAttribute('POSITION')?.getCount() ?? 0;
  const attribute = (name: string, size: number): Float32Array | undefined =>
    floatsOf(primitive.getAttribute(name), count, size);
  const name = `${node.getName()} ${node.getMesh()?.getName()}`;
  const twoSided = name.includes('_doubled');
  const positions = toGameAxes(transform.points(attribute('POSITION', 3) ?? new Float32Array()));
  const indices = readIndices(found, count, twoSided);
  const [normals, tangents, uvs, colors] = [
    attribute('NORMAL', 3),
    attribute('TANGENT', 4),
    attribute('TEXCOORD_0', 2),
    attribute('COLOR_0', 4),
  ];
  return {
    positions,
    normals: normals
      ? normalizeVectors(toGameAxes(transform.normals(normals)), 3)
      : vertexNormals(positions, twoSided ? indices.subarray(0, indices.length / 2) : indices),
    tangents: tangents && normalizeVectors(toGameAxes(transform.vectors(tangents, 4), 4), 4),
    uvs: uvs && flipV(uvs),
    uvs1: attribute('TEXCOORD_1', 2),
    colors: colors && toBytes(colors),
    indices,
    skin: readSkin(primitive, count, jointIndexes),
    ...readShapes(found, count),
    ...(isMarkedBodyShaped(node.getMesh()) && { hasBodyShape: true }),
    lodMask: Number(/submesh_\d+_LOD_(\d+)/.exec(name)?.[1] ?? 1),
    renderInScene: true,
    twoSided,
  };
}

/** A document's triangles as one mesh in game space. Its skins are joined by joint name. */
export function toMesh(document: Document, options?: ReadOptions): Mesh {
  const indexes = new Map<string, number>();
  const matrices: number[] = [];
  const joined = new Map<Skin, number[]>();
  const joinSkin = (skin: Skin | null): number[] => {
    if (!skin) return [];
    const binds = skin.getInverseBindMatrices();
    const own =
      joined.get(skin) ??
      skin.listJoints().map((joint, i) => {
        const name = joint.getName() || `joint ${i}`;
        if (!indexes.has(name)) {
          indexes.set(name, indexes.size);
          matrices.push(...(binds?.getElement(i, [...IDENTITY]) ?? IDENTITY));
        }
        return indexes.get(name) ?? 0;
      });
    joined.set(skin, own);
    return own;
  };
  try {
    const chunks = listPrimitives(document).map((found) =>
      readChunk(found, joinSkin(found.node.getSkin())),
    );
    return {
      chunks,
      jointNames: [...indexes.keys()],
      inverseBindMatrices: matricesToGame(matrices),
      appearances: [],
    };
  } catch (error) {
    throw asFormatError(error, options);
  }
}

/** Reads a GLB, such as one that WolvenKit or Blender wrote, as a mesh in game space. */
export async function readGlb(bytes: Uint8Array, options?: ReadOptions): Promise<Mesh> {
  return toMesh(await openGlb(bytes, options), options);
}
