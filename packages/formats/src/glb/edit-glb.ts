import type { Accessor, Node, Primitive } from '@gltf-transform/core';
import { equalArrays } from '../bytes/typed-copy.js';
import type { Mesh, MeshChunk } from '../mesh/mesh.js';
import type { ReadOptions } from '../read-options.js';
import { applyTransforms } from './apply-transforms.js';
import { markBodyShaped } from './body-shape-mark.js';
import { asFormatError, GARMENT_NAMES, openGlb, saveGlb } from './document.js';
import { GlbBuilder, removeAttributes, VERTEX_ARRAYS } from './glb-builder.js';
import { importNotes } from './import-notes.js';
import { type GlbPrimitive, listPrimitives } from './primitives.js';
import { toMesh } from './read-glb.js';
import { withTangents } from './tangents.js';
import type { WrittenGlb } from './write-glb.js';
import { setJoints } from './write-joints.js';

function assertSameTopology(before: Mesh, after: Mesh): void {
  const isKept = ({ positions, indices }: MeshChunk, at: number): boolean =>
    positions.length === after.chunks[at].positions.length &&
    equalArrays(indices, after.chunks[at].indices);
  if (before.chunks.length !== after.chunks.length || !before.chunks.every(isKept))
    throw new RangeError('An edit of a GLB must keep its chunks, vertex counts and triangles');
}

function removeTarget(primitive: Primitive, name: string): void {
  for (const target of primitive.listTargets()) if (target.getName() === name) target.dispose();
}

function editVertices(
  builder: GlbBuilder,
  primitive: Primitive,
  before: MeshChunk,
  edited: MeshChunk,
): void {
  const after = withTangents(edited);
  for (const name of VERTEX_ARRAYS) {
    const isAbsent = name === 'normals' && !primitive.getAttribute('NORMAL');
    if (isAbsent || !equalArrays(before[name], after[name]))
      builder.setVertices(primitive, { [name]: after[name] });
  }
}

function editShapes(
  builder: GlbBuilder,
  primitive: Primitive,
  before: MeshChunk,
  after: MeshChunk,
): void {
  const dropped = new Map(before.morphs.map((morph) => [morph.name, morph]));
  for (const morph of after.morphs) {
    const old = dropped.get(morph.name);
    dropped.delete(morph.name);
    const arrays = ['vertices', 'positions', 'normals'] as const;
    if (!arrays.every((name) => equalArrays(old?.[name], morph[name])))
      builder.setMorph(primitive, morph);
  }
  for (const name of dropped.keys()) removeTarget(primitive, name);

  const { garment = {} } = after;
  for (const name of ['offsets', 'weights', 'caps'] as const) {
    if (!equalArrays(before.garment?.[name], garment[name]))
      builder.setGarment(primitive, { [name]: garment[name] });
  }
  if (!garment.offsets) removeTarget(primitive, GARMENT_NAMES.morph);
  if (!garment.weights) removeAttributes(primitive, new RegExp(`^${GARMENT_NAMES.weight}$`, 'i'));
  if (!garment.caps) removeAttributes(primitive, new RegExp(`^${GARMENT_NAMES.cap}$`, 'i'));
}

const targetNames = (primitive: Primitive): string[] =>
  primitive.listTargets().map((target) => target.getName());

/** Default weights go by position, so they are listed again once a key has come or gone. */
function relistWeights({ node, primitive }: GlbPrimitive, { morphs }: MeshChunk): void {
  const weights = targetNames(primitive).map(
    (name) => morphs.find((morph) => morph.name === name)?.defaultWeight ?? 0,
  );
  node.getMesh()?.setWeights(weights);
  if (node.getWeights().length > 0) node.setWeights(weights);
}

/** A mesh has one list of joints, so after a change to its skin the file has one too. */
function editSkin(
  builder: GlbBuilder,
  found: readonly GlbPrimitive[],
  before: Mesh,
  after: Mesh,
): void {
  const isKept = ({ skin }: MeshChunk, at: number): boolean =>
    equalArrays(skin?.joints, after.chunks[at].skin?.joints) &&
    equalArrays(skin?.weights, after.chunks[at].skin?.weights);
  const hasSameJoints =
    equalArrays(before.jointNames, after.jointNames) &&
    equalArrays(before.inverseBindMatrices, after.inverseBindMatrices);
  if (hasSameJoints && before.chunks.every(isKept)) return;

  const { document } = builder;
  const skins = document.getRoot().listSkins();
  const isSkinned = after.chunks.some((chunk) => chunk.skin);
  const skin = isSkinned ? (skins.at(0) ?? document.createSkin()) : null;
  if (skin) {
    let armature: Node | undefined = skin.listJoints().at(0);
    for (let up = armature?.getParentNode(); up; up = up.getParentNode()) armature = up;
    if (!armature) {
      armature = document.createNode('Armature');
      document.getRoot().listScenes().at(0)?.addChild(armature);
    }
    setJoints(builder, skin, after, armature, skins);
  }
  found.forEach(({ node, primitive }, at) => {
    builder.setSkinWeights(primitive, after.chunks[at].skin);
    node.setSkin(after.chunks[at].skin ? skin : null);
  });
  for (const other of skins) if (other !== skin) other.dispose();
}

/**
 * Changes a GLB's vertices, shape keys, garment support or skin to those of the mesh that `edit`
 * returns. Materials, names, extras and every array that did not change stay as they were. So that
 * WolvenKit imports what was shown, node transforms are applied and missing tangents are added.
 *
 * @example
 * const { bytes } = await editGlb(original, (mesh) => ({ ...mesh, chunks: mesh.chunks.map(widen) }));
 */
export async function editGlb(
  bytes: Uint8Array,
  edit: (mesh: Mesh) => Mesh | Promise<Mesh>,
  options?: ReadOptions,
): Promise<WrittenGlb> {
  const document = await openGlb(bytes, options);
  const builder = new GlbBuilder(document);
  // Every accessor has the root as a parent.
  const isUsed = (accessor: Accessor): boolean => accessor.listParents().length > 1;
  const wereUnused = new Set(
    document
      .getRoot()
      .listAccessors()
      .filter((one) => !isUsed(one)),
  );
  try {
    applyTransforms(builder);
  } catch (error) {
    throw asFormatError(error, options);
  }
  const before = toMesh(document, options);
  const after = await edit(before);
  assertSameTopology(before, after);

  const found = listPrimitives(document);
  found.forEach((one, at) => {
    const { node, primitive } = one;
    const keys = targetNames(primitive);
    editVertices(builder, primitive, before.chunks[at], after.chunks[at]);
    editShapes(builder, primitive, before.chunks[at], after.chunks[at]);
    if (!equalArrays(keys, targetNames(primitive))) relistWeights(one, after.chunks[at]);
    const mesh = node.getMesh();
    if (mesh && after.chunks[at].hasBodyShape) markBodyShaped(mesh);
  });
  editSkin(builder, found, before, after);
  for (const accessor of document.getRoot().listAccessors())
    if (!isUsed(accessor) && !wereUnused.has(accessor)) accessor.dispose();
  return { bytes: await saveGlb(document), notes: importNotes(document) };
}
