import { type Document, type GLTF, Primitive, type PrimitiveTarget } from '@gltf-transform/core';
import { IDENTITY } from '../cr2w/maths.js';
import { normalizeVectors } from '../mesh/repair.js';
import { floatsOf } from './attributes.js';
import type { GlbBuilder } from './glb-builder.js';
import { type GlbPrimitive, listPrimitives, readTriangles } from './primitives.js';
import { inverseBindsAfter } from './read-skins.js';
import { Transform } from './transform.js';
import { placeNode } from './write-joints.js';

/** Two nodes that show one mesh are edited apart, so each gets its own. */
function unshareMeshes(document: Document): void {
  const seen = new Set<unknown>();
  for (const node of document.getRoot().listNodes()) {
    const mesh = node.getMesh();
    if (mesh && seen.has(mesh)) {
      const own = mesh.clone();
      for (const shared of own.listPrimitives()) {
        const primitive = shared.clone();
        for (const target of shared.listTargets())
          primitive.removeTarget(target).addTarget(target.clone());
        own.removePrimitive(shared).addPrimitive(primitive);
      }
      node.setMesh(own);
    }
    seen.add(mesh);
  }
}

function moveVertices(builder: GlbBuilder, { primitive, transform }: GlbPrimitive): void {
  const count = primitive.getAttribute('POSITION')?.getCount() ?? 0;
  function change(
    holder: Primitive | PrimitiveTarget,
    name: string,
    size: 3 | 4,
    apply: (values: Float32Array) => Float32Array,
  ): void {
    const values = floatsOf(holder.getAttribute(name), count, size);
    const type: GLTF.AccessorType = `VEC${size}`;
    if (values) holder.setAttribute(name, builder.accessor(type, apply(values)));
  }
  change(primitive, 'POSITION', 3, (values) => transform.points(values));
  change(primitive, 'NORMAL', 3, (values) => normalizeVectors(transform.normals(values), 3));
  change(primitive, 'TANGENT', 4, (values) => normalizeVectors(transform.tangents(values), 4));
  for (const target of primitive.listTargets()) {
    change(target, 'POSITION', 3, (values) => transform.vectors(values));
    change(target, 'NORMAL', 3, (values) => transform.normals(values));
    change(target, 'TANGENT', 3, (values) => transform.vectors(values));
  }
}

/**
 * Rewrites a document so that WolvenKit, which ignores transforms and reads only triangle lists,
 * sees the shape that a viewer does. A document that is already so is not touched.
 */
export function applyTransforms(builder: GlbBuilder): void {
  const { document } = builder;
  unshareMeshes(document);
  const found = listPrimitives(document);
  for (const one of found) {
    const { primitive, transform } = one;
    if (transform.mirrors || primitive.getMode() !== Primitive.Mode.TRIANGLES) {
      primitive.setIndices(builder.accessor('SCALAR', readTriangles(one)));
      primitive.setMode(Primitive.Mode.TRIANGLES);
    }
    if (!transform.isIdentity) moveVertices(builder, one);
  }

  const moved = found.filter(({ transform }) => !transform.isIdentity);
  for (const [skin, transform] of new Map(
    moved.map((one) => [one.node.getSkin(), one.transform]),
  )) {
    const binds = skin && Float32Array.from(inverseBindsAfter(skin, transform).flat());
    if (binds) skin.setInverseBindMatrices(builder.accessor('MAT4', binds));
  }
  const [scene] = document.getRoot().listScenes();
  for (const node of new Set(moved.map((one) => one.node))) {
    if (node.getSkin()) continue;
    const children = node.listChildren().map((child) => [child, child.getWorldMatrix()] as const);
    const parent = node.getParentNode();
    if (parent && !new Transform(parent.getWorldMatrix()).isIdentity) {
      parent.removeChild(node);
      scene?.addChild(node);
    }
    placeNode(node, new Transform(IDENTITY));
    for (const [child, place] of children) placeNode(child, new Transform(place));
  }
}
