import type { GarmentData, MeshChunk } from '@v/formats';
import {
  GlbBuilder,
  listPrimitives,
  markBodyShaped,
  saveGlb,
  toGltfAxes,
  type GlbPrimitive,
} from '@v/formats/glb';
import type { FittedChunk } from '@v/fit';
import type { TailoredMeshes } from '@v/rig';
import type { Component } from './fit-read.js';

type Document = Component['document'];

/** Two nodes that show one mesh are fitted differently, so each gets its own. */
function unshareMeshes(document: Document): void {
  const seen = new Set<unknown>();
  for (const node of document.getRoot().listNodes()) {
    const mesh = node.getMesh();
    if (mesh && seen.has(mesh)) {
      const own = mesh.clone();
      for (const primitive of own.listPrimitives())
        own.removePrimitive(primitive).addPrimitive(primitive.clone());
      node.setMesh(own);
    }
    seen.add(mesh);
  }
}

function unitVectors(values: Float32Array, size: number): Float32Array {
  for (let at = 0; at < values.length; at += size) {
    const length = Math.hypot(values[at], values[at + 1], values[at + 2]) || 1;
    for (let axis = 0; axis < 3; axis++) values[at + axis] /= length;
  }
  return values;
}

function setVertices(
  builder: GlbBuilder,
  { primitive, transform }: GlbPrimitive,
  before: MeshChunk,
  after: FittedChunk,
): void {
  const moves = after.positions.map((value, i) => value - before.positions[i]);
  if (!moves.some(Boolean)) return;
  const inverse = transform.inverse();
  const replace = (
    semantic: string,
    type: 'VEC3' | 'VEC4',
    values: Float32Array | undefined,
  ): void => {
    if (values && primitive.getAttribute(semantic))
      primitive.setAttribute(semantic, builder.accessor(type, values));
  };
  // Moves are added to the stored numbers, so that a vertex at rest keeps them exactly.
  const positions = inverse.vectors(toGltfAxes(moves));
  const stored = primitive.getAttribute('POSITION');
  const element = [0, 0, 0];
  for (let vertex = 0; vertex < positions.length / 3; vertex++) {
    stored
      ?.getElement(vertex, element)
      .forEach((value, axis) => (positions[3 * vertex + axis] += value));
  }
  replace('POSITION', 'VEC3', positions);
  replace(
    'NORMAL',
    'VEC3',
    after.normals && unitVectors(inverse.normals(toGltfAxes(after.normals)), 3),
  );
  replace(
    'TANGENT',
    'VEC4',
    after.tangents && unitVectors(inverse.vectors(toGltfAxes(after.tangents, 4), 4), 4),
  );
}

function setSupport(
  builder: GlbBuilder,
  { node, primitive, transform }: GlbPrimitive,
  support: GarmentData,
): void {
  const offsets = support.offsets && transform.inverse().vectors(toGltfAxes(support.offsets));
  // WolvenKit reads these two in upper case only, and Blender's spelling would stay beside them.
  for (const semantic of primitive.listSemantics()) {
    if (/^_GarmentSupport/i.test(semantic)) primitive.setAttribute(semantic, null);
  }
  builder.setGarment(primitive, { ...support, offsets });
  const padded = (weights: number[]): number[] =>
    primitive.listTargets().map((_, index) => weights[index] ?? 0);
  node.getMesh()?.setWeights(padded(node.getMesh()?.getWeights() ?? []));
  if (node.getWeights().length > 0) node.setWeights(padded(node.getWeights()));
}

/** The component's file with new vertices, and all else as it was. */
export function fittedGlb(
  { document, mesh }: Component,
  result: TailoredMeshes,
  layer: number,
): Promise<Uint8Array> {
  const { chunks } = result.layers[layer];
  const support = result.support[layer];
  const root = document.getRoot();
  const isUsed = (accessor: { listParents(): unknown[] }): boolean =>
    accessor.listParents().length > 1;
  const wereUsed = root.listAccessors().filter(isUsed);
  unshareMeshes(document);
  const builder = new GlbBuilder(document);
  listPrimitives(document).forEach((found, index) => {
    setVertices(builder, found, mesh.chunks[index], chunks[index]);
    if (support) setSupport(builder, found, support[index]);
  });
  if (result.followed[layer]) root.listMeshes().forEach(markBodyShaped);
  for (const accessor of wereUsed) if (!isUsed(accessor)) accessor.dispose();
  return saveGlb(document);
}
