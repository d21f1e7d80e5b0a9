import { type Document, type Node, Primitive, type Skin } from '@gltf-transform/core';
import { IDENTITY } from '../cr2w/maths.js';
import { FormatError } from '../errors.js';
import { flipWinding, largest } from '../mesh/repair.js';
import { Transform } from './transform.js';

/** One primitive of a GLB that has triangles, where its node puts it. */
export interface GlbPrimitive {
  readonly node: Node;
  readonly primitive: Primitive;
  /** From the primitive's own space to the scene's. */
  readonly transform: Transform;
}

/** Joint nodes and bind matrices are rounded apart, so their product is only this exact. */
const ROUNDING = 1e-3;

/** WolvenKit numbers chunks by node name, in the order of a dictionary. */
const byName = new Intl.Collator('en').compare;

export const hasTriangles = (primitive: Primitive): boolean =>
  primitive.getMode() >= Primitive.Mode.TRIANGLES && primitive.getAttribute('POSITION') !== null;

/** WolvenKit gives every face a back copy when the mesh's name says "double". */
export const isDoubled = (node: Node): boolean => /double/i.test(node.getMesh()?.getName() ?? '');

export const inverseBindOf = (skin: Skin, joint: number): Transform =>
  new Transform(skin.getInverseBindMatrices()?.getElement(joint, [...IDENTITY]) ?? IDENTITY);

/** gltfpack hangs each mesh on a nameless node, under the one that had it. */
export const nameOf = (node: Node): string =>
  node.getName() || (node.getParentNode()?.getName() ?? '');

/** Axes are compared against their own length, which is tiny in a packed mesh; places in metres. */
function isNear(a: readonly number[], b: readonly number[]): boolean {
  const scale = Math.hypot(b[0], b[1], b[2]);
  return a.every((value, at) => Math.abs(value - b[at]) < ROUNDING * (at < 12 ? scale : 1));
}

/**
 * The transform that a skin gives all of its vertices alike: gltfpack keeps the scale of its
 * integer positions there. Undefined when the joints disagree, because they stand in a pose.
 */
function bindShapeOf(skin: Skin): Transform | undefined {
  const [first = IDENTITY, ...others] = skin
    .listJoints()
    .map(
      (joint, at) => new Transform(joint.getWorldMatrix()).after(inverseBindOf(skin, at)).matrix,
    );
  if (!others.every((other) => isNear(other, first))) return undefined;
  return new Transform(isNear(first, IDENTITY) ? IDENTITY : first);
}

/** The primitives that become a mesh's chunks, in the same order. */
export function listPrimitives(document: Document): GlbPrimitive[] {
  const root = document.getRoot();
  const bindShapes = new Map(root.listSkins().map((skin) => [skin, bindShapeOf(skin)]));
  function transformOf(node: Node, primitive: Primitive): Transform {
    // A skinned mesh ignores its node's transform.
    const skin = node.getSkin();
    const transform = skin ? bindShapes.get(skin) : new Transform(node.getWorldMatrix());
    if (transform || primitive.getAttribute('POSITION')?.getArray() instanceof Float32Array)
      return transform ?? new Transform(IDENTITY);
    throw new FormatError(
      'unsupported',
      'its positions are packed and its joints are posed, so its true size is lost; export it unpacked',
    );
  }
  return root
    .listNodes()
    .filter((node) => node.getMesh())
    .sort((a, b) => byName(nameOf(a), nameOf(b)))
    .flatMap((node) =>
      (node.getMesh()?.listPrimitives() ?? [])
        .filter(hasTriangles)
        .map((primitive) => ({ node, primitive, transform: transformOf(node, primitive) })),
    );
}

function stripOrFanToList(listed: Uint32Array, isFan: boolean): Uint32Array {
  const indices = new Uint32Array(3 * Math.max(listed.length - 2, 0));
  let count = 0;
  for (let at = 0; at + 2 < listed.length; at++) {
    // Every second triangle of a strip is stored the other way round.
    const odd = isFan ? 0 : at % 2;
    const [a, b, c] = [listed[isFan ? 0 : at], listed[at + 1 + odd], listed[at + 2 - odd]];
    // A repeated vertex only joins two strips.
    if (a === b || b === c || a === c) continue;
    indices.set([a, b, c], count);
    count += 3;
  }
  return indices.slice(0, count);
}

/** A primitive's triangles as a list, counter-clockwise in the scene. */
export function readTriangles({ primitive, transform }: GlbPrimitive): Uint32Array {
  const count = primitive.getAttribute('POSITION')?.getCount() ?? 0;
  const stored = primitive.getIndices()?.getArray();
  const listed = stored ? new Uint32Array(stored) : new Uint32Array(count).map((_, i) => i);
  const mode = primitive.getMode();
  const indices =
    mode === Primitive.Mode.TRIANGLES
      ? listed.subarray(0, listed.length - (listed.length % 3))
      : stripOrFanToList(listed, mode === Primitive.Mode.TRIANGLE_FAN);
  if (largest(indices) >= count)
    throw new FormatError('corrupt', 'a triangle names a vertex that does not exist');
  return transform.mirrors ? flipWinding(indices) : indices;
}
