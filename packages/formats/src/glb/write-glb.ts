import {
  type mat4,
  MathUtils,
  type Node,
  type Skin,
  type vec3,
  type vec4,
} from '@gltf-transform/core';
import type { Mesh, MeshChunk } from '../mesh/mesh.js';
import { matricesToGltf } from './axes.js';
import { markBodyShaped } from './body-shape-mark.js';
import { saveGlb } from './document.js';
import { GlbBuilder } from './glb-builder.js';
import { Transform } from './transform.js';

export interface NamedMesh {
  readonly name: string;
  readonly mesh: Mesh;
}

/** The triangles less their back copies, if the first triangle has one. */
function frontFaces({ indices, positions }: MeshChunk): Uint32Array | undefined {
  const count = positions.length / 3;
  const key = (at: number): string => {
    const [a, b, c] = [indices[at], indices[at + 1], indices[at + 2]];
    const [least, most] = [Math.min(a, b, c), Math.max(a, b, c)];
    return `${least * count + most} ${a + b + c}`;
  };
  const first = indices.subarray(0, 3);
  let doubled = false;
  for (let at = 3; at < indices.length && !doubled; at += 3) {
    doubled = first.includes(indices[at]) && key(at) === key(0);
  }
  if (!doubled) return undefined;
  const seen = new Set<string>();
  const kept: number[] = [];
  for (let at = 0; at < indices.length; at += 3) {
    if (seen.size < seen.add(key(at)).size)
      kept.push(indices[at], indices[at + 1], indices[at + 2]);
  }
  return Uint32Array.from(kept);
}

/** The joints lie flat, each where its bind matrix puts it: a mesh knows no hierarchy. */
function addSkin(
  builder: GlbBuilder,
  { jointNames, inverseBindMatrices }: Mesh,
  armature: Node,
): Skin {
  const { document } = builder;
  const matrices = matricesToGltf(inverseBindMatrices);
  // Files carry rounding noise in the last row, where glTF demands exact values.
  for (let at = 3; at < matrices.length; at += 4) matrices[at] = at % 16 === 15 ? 1 : 0;
  const skin = document.createSkin().setInverseBindMatrices(builder.accessor('MAT4', matrices));
  jointNames.forEach((name, i) => {
    const [translation, rotation, scale]: [vec3, vec4, vec3] = [
      [0, 0, 0],
      [0, 0, 0, 1],
      [1, 1, 1],
    ];
    const bind = new Transform(matrices.subarray(i * 16, i * 16 + 16)).inverse();
    MathUtils.decompose(bind.matrix as mat4, translation, rotation, scale);
    const length = Math.hypot(...rotation);
    const joint = document.createNode(name).setTranslation(translation);
    if (length > 0)
      joint.setScale(scale).setRotation(rotation.map((value) => value / length) as vec4);
    armature.addChild(joint);
    skin.addJoint(joint);
  });
  return skin;
}

/**
 * Writes the finest LOD of each mesh as WolvenKit exports it: a node for each chunk, in its axes
 * and vertex order, with shape keys and garment support data. Of several meshes, each node's name
 * starts with its mesh's.
 */
export function writeGlb(meshes: readonly NamedMesh[]): Promise<Uint8Array> {
  const builder = new GlbBuilder();
  const { document } = builder;
  const scene = document.createScene();
  document.getRoot().setDefaultScene(scene);
  const material = document.createMaterial('Default').setDoubleSided(true).setMetallicFactor(0);
  for (const { name: meshName, mesh } of meshes) {
    const prefix = meshes.length > 1 ? `${meshName}_` : '';
    let skin: Skin | undefined;
    if (mesh.chunks.some((chunk) => chunk.skin)) {
      const armature = document.createNode(`${prefix}Armature`);
      scene.addChild(armature);
      skin = addSkin(builder, mesh, armature);
    }
    mesh.chunks.forEach((chunk, index) => {
      if (!(chunk.lodMask & 1) || !chunk.indices.length) return;
      const front = frontFaces(chunk);
      const name = `${prefix}submesh_${String(index).padStart(2, '0')}_LOD_${chunk.lodMask}${front ? '_doubled' : ''}`;
      const primitive = builder
        .primitive({ ...chunk, indices: front ?? chunk.indices })
        .setMaterial(material);
      const materialNames = mesh.appearances.map(
        ({ chunkMaterials: names }) => (names[index % names.length] ?? '').split('@')[0],
      );
      const made = document.createMesh(name).addPrimitive(primitive).setExtras({ materialNames });
      if (chunk.hasBodyShape) markBodyShaped(made);
      made.setWeights(primitive.listTargets().map((_, i) => chunk.morphs[i]?.defaultWeight ?? 0));
      scene.addChild(
        document
          .createNode(name)
          .setMesh(made)
          .setSkin((chunk.skin && skin) ?? null),
      );
    });
  }
  return saveGlb(document);
}
