import type { Document, Primitive } from '@gltf-transform/core';
import type { Transform as TextureTransform } from '@gltf-transform/extensions';
import type { ChunkSkin, GarmentData, Mesh, MeshChunk, Morph } from '../mesh/mesh.js';
import { flipWinding, normalizeVectors, vertexNormals } from '../mesh/repair.js';
import type { FormatNote } from '../notes.js';
import type { ReadOptions } from '../read-options.js';
import { floatsOf } from './attributes.js';
import { flipV, toGameAxes } from './axes.js';
import { isMarkedBodyShaped } from './body-shape-mark.js';
import { asFormatError, GARMENT_NAMES, openGlb } from './document.js';
import {
  type GlbPrimitive,
  hasTriangles,
  isDoubled,
  listPrimitives,
  nameOf,
  readTriangles,
} from './primitives.js';
import { readSkins } from './read-skins.js';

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

function withBackFaces(indices: Uint32Array): Uint32Array {
  const both = new Uint32Array(indices.length * 2);
  both.set(indices);
  both.set(flipWinding(indices.slice()), indices.length);
  return both;
}

/** gltfpack stores UVs as integers, and their scale as the material's texture transform. */
function readUvs(primitive: Primitive, count: number): Float32Array | undefined {
  const stored = primitive.getAttribute('TEXCOORD_0');
  const uvs = floatsOf(stored, count, 2);
  const info = primitive.getMaterial()?.getBaseColorTextureInfo();
  const packing = info?.getExtension<TextureTransform>('KHR_texture_transform');
  if (!packing || stored?.getArray() instanceof Float32Array) return uvs && flipV(uvs);
  const [scale, offset] = [packing.getScale(), packing.getOffset()];
  return uvs && flipV(uvs.map((value, at) => value * scale[at % 2] + offset[at % 2]));
}

function readChunk(found: GlbPrimitive, skin: ChunkSkin | undefined): MeshChunk {
  const { node, primitive, transform } = found;
  const count = primitive.getAttribute('POSITION')?.getCount() ?? 0;
  const attribute = (name: string, size: number): Float32Array | undefined =>
    floatsOf(primitive.getAttribute(name), count, size);
  const name = `${nameOf(node)} ${node.getMesh()?.getName()}`;
  const twoSided = isDoubled(node);
  const positions = toGameAxes(transform.points(attribute('POSITION', 3) ?? new Float32Array()));
  const front = readTriangles(found);
  const [normals, tangents, colors] = [
    attribute('NORMAL', 3),
    attribute('TANGENT', 4),
    attribute('COLOR_0', 4),
  ];
  return {
    positions,
    normals: normals
      ? normalizeVectors(toGameAxes(transform.normals(normals)), 3)
      : vertexNormals(positions, front),
    tangents: tangents && normalizeVectors(toGameAxes(transform.tangents(tangents), 4), 4),
    uvs: readUvs(primitive, count),
    uvs1: attribute('TEXCOORD_1', 2),
    colors: colors && toBytes(colors),
    indices: twoSided ? withBackFaces(front) : front,
    skin,
    ...readShapes(found, count),
    ...(isMarkedBodyShaped(node.getMesh()) && { hasBodyShape: true }),
    lodMask: Number(/submesh_\d+_LOD_(\d+)/.exec(name)?.[1] ?? 1),
    renderInScene: true,
    twoSided,
  };
}

/** What is in the file and will not be seen. */
function unseenNotes(document: Document, chunks: readonly MeshChunk[]): FormatNote[] {
  const notes: FormatNote[] = [];
  const nodes = document
    .getRoot()
    .listNodes()
    .filter((node) => node.getMesh()?.listPrimitives().every(hasTriangles) === false)
    .map((node) => nameOf(node) || 'an unnamed node');
  if (nodes.length > 0) {
    const message = `The points or lines in ${nodes.join(', ')} are left out: the game draws only triangles.`;
    notes.push({ code: 'primitives-skipped', nodes, message });
  }
  const inNoLod = [...chunks.keys()].filter((index) => chunks[index].lodMask === 0);
  if (inNoLod.length > 0) {
    const message = `A name that ends in _LOD_0 puts chunk ${inNoLod.join(', ')} in no level of detail, so it is never drawn.`;
    notes.push({ code: 'chunk-in-no-lod', chunks: inNoLod, message });
  }
  return notes;
}

/** A document's triangles as one mesh in game space, with chunks in WolvenKit's order. */
export function toMesh(document: Document, options?: ReadOptions): Mesh {
  try {
    const found = listPrimitives(document);
    const { skins, notes: skinNotes, ...joints } = readSkins(found);
    const chunks = found.map((one, index) => readChunk(one, skins[index]));
    const notes = [...skinNotes, ...unseenNotes(document, chunks)];
    return { chunks, ...joints, appearances: [], ...(notes.length > 0 && { notes }) };
  } catch (error) {
    throw asFormatError(error, options);
  }
}

/** Reads a GLB, such as one that WolvenKit or Blender wrote, as a mesh in game space. */
export async function readGlb(bytes: Uint8Array, options?: ReadOptions): Promise<Mesh> {
  return toMesh(await openGlb(bytes, options), options);
}
