import type { Skin } from '@gltf-transform/core';
import { inFinestLevel } from '../mesh/levels-of-detail.js';
import type { Mesh, MeshChunk } from '../mesh/mesh.js';
import type { FormatNote } from '../notes.js';
import { markBodyShaped } from './body-shape-mark.js';
import { saveGlb } from './document.js';
import { GlbBuilder } from './glb-builder.js';
import { importNotes } from './import-notes.js';
import { withTangents } from './tangents.js';
import { setJoints } from './write-joints.js';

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

/** A GLB, and what in it would not come through WolvenKit's importer as it is shown here. */
export interface WrittenGlb {
  readonly bytes: Uint8Array;
  readonly notes: readonly FormatNote[];
}

const isWritten = (chunk: MeshChunk): boolean => inFinestLevel(chunk) || chunk.lodMask === 0;

function lodNotes({ name, mesh }: NamedMesh): FormatNote[] {
  const chunks = [...mesh.chunks.keys()].filter((index) => !isWritten(mesh.chunks[index]));
  const message = `${name} is written without its coarser levels of detail (chunk ${chunks.join(', ')}).`;
  return chunks.length > 0 ? [{ code: 'lods-left-out', chunks, message }] : [];
}

/**
 * Writes the finest LOD of each mesh as WolvenKit exports it: a node for each chunk, in its axes
 * and vertex order, with shape keys and garment support data. Of several meshes, each node's name
 * starts with its mesh's.
 */
export async function writeGlbWithNotes(meshes: readonly NamedMesh[]): Promise<WrittenGlb> {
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
      skin = setJoints(builder, document.createSkin(), mesh, armature);
    }
    mesh.chunks.forEach((chunk, index) => {
      if (!isWritten(chunk) || !chunk.indices.length) return;
      const front = frontFaces(chunk);
      const name = `submesh_${String(index).padStart(2, '0')}_LOD_${chunk.lodMask}${front ? '_doubled' : ''}`;
      const primitive = builder
        .primitive(withTangents({ ...chunk, indices: front ?? chunk.indices }))
        .setMaterial(material);
      const materialNames = mesh.appearances.map(
        ({ chunkMaterials: names }) => (names[index % names.length] ?? '').split('@')[0],
      );
      // The mesh's name has no prefix, since a "double" in one would double its faces.
      const made = document.createMesh(name).addPrimitive(primitive).setExtras({ materialNames });
      if (chunk.hasBodyShape) markBodyShaped(made);
      made.setWeights(primitive.listTargets().map((_, i) => chunk.morphs[i]?.defaultWeight ?? 0));
      scene.addChild(
        document
          .createNode(prefix + name)
          .setMesh(made)
          .setSkin((chunk.skin && skin) ?? null),
      );
    });
  }
  // WolvenKit imports a file over one mesh, so a file of several is not for it as it stands.
  const notes = [
    ...meshes.flatMap(lodNotes),
    ...(meshes.length === 1 ? importNotes(document) : []),
  ];
  return { bytes: await saveGlb(document), notes };
}

/** The bytes of `writeGlbWithNotes`. */
export async function writeGlb(meshes: readonly NamedMesh[]): Promise<Uint8Array> {
  return (await writeGlbWithNotes(meshes)).bytes;
}
