import {
  type mat4,
  MathUtils,
  type Node,
  type Skin,
  type vec3,
  type vec4,
} from '@gltf-transform/core';
import { IDENTITY } from '../cr2w/maths.js';
import type { Mesh } from '../mesh/mesh.js';
import { matricesToGltf } from './axes.js';
import type { GlbBuilder } from './glb-builder.js';
import { jointNamesOf } from './read-skins.js';
import { Transform } from './transform.js';

/** Gives a node this transform in the scene, wherever its parent is. */
export function placeNode(node: Node, inScene: Transform): void {
  const parent = new Transform(node.getParentNode()?.getWorldMatrix() ?? IDENTITY);
  const [translation, rotation, scale]: [vec3, vec4, vec3] = [
    [0, 0, 0],
    [0, 0, 0, 1],
    [1, 1, 1],
  ];
  MathUtils.decompose(parent.inverse().after(inScene).matrix as mat4, translation, rotation, scale);
  const length = Math.hypot(...rotation);
  node.setTranslation(translation);
  if (length > 0) node.setScale(scale).setRotation(rotation.map((value) => value / length) as vec4);
}

/**
 * Gives a skin a mesh's joints, each where its bind matrix puts it. A joint that the file has keeps
 * its node. The others lie flat under `armature`: a mesh knows no hierarchy.
 */
export function setJoints(
  builder: GlbBuilder,
  skin: Skin,
  { jointNames, inverseBindMatrices }: Pick<Mesh, 'jointNames' | 'inverseBindMatrices'>,
  armature: Node,
  reusable: readonly Skin[] = [],
): Skin {
  const known = new Map(
    reusable.flatMap((own) => {
      const nodes = own.listJoints();
      return jointNamesOf(own).map((name, at) => [name, nodes[at]] as const);
    }),
  );
  const matrices = matricesToGltf(inverseBindMatrices);
  // Files carry rounding noise in the last row, where glTF demands exact values.
  for (let at = 3; at < matrices.length; at += 4) matrices[at] = at % 16 === 15 ? 1 : 0;
  skin.setInverseBindMatrices(builder.accessor('MAT4', matrices)).setSkeleton(null);
  for (const joint of skin.listJoints()) skin.removeJoint(joint);

  const binds = new Map<Node, Transform>();
  jointNames.forEach((name, at) => {
    const joint = known.get(name) ?? builder.document.createNode(name);
    if (!known.has(name)) armature.addChild(joint);
    skin.addJoint(joint);
    binds.set(joint, new Transform(matrices.subarray(at * 16, at * 16 + 16)).inverse());
  });
  // Parents first, since a node's transform is relative to its parent's.
  const depthOf = (node: Node | null): number => (node ? 1 + depthOf(node.getParentNode()) : 0);
  for (const [joint, bind] of [...binds].sort(([a], [b]) => depthOf(a) - depthOf(b)))
    placeNode(joint, bind);
  return skin;
}
