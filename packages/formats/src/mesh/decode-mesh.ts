import { IDENTITY, toMatrix } from '../cr2w/maths.js';
import { readCr2w } from '../cr2w/read-cr2w.js';
import type { ReadOptions } from '../read-options.js';
import { findLosses } from './losses.js';
import { type GeometryFile, type MeshFile, renderBlobOf, toGeometryFile } from './mesh-file.js';
import type { Mesh, MeshChunk } from './mesh.js';
import { decodeMorphs } from './morph-deltas.js';
import { compareGarment, type StaleGarmentChunk, withParameters } from './parameters.js';
import { decodeChunks } from './render-blob.js';
import { largest } from './repair.js';

/**
 * The geometry of `file`, with the joints, appearances and garment parameters of `base`. For a
 * `.morphtarget` that is its `baseMesh`; for a `.mesh`, itself unless another is given. A chunk
 * whose skin names joints that `base` lacks has no skin, and leaves a note.
 */
export function decodeMesh(
  file: GeometryFile,
  base: MeshFile | undefined = file.kind === 'mesh' ? file : undefined,
): Mesh {
  const stored = decodeChunks(renderBlobOf(file.root));
  const morphBlob = file.root.object('blob');
  const morphs =
    file.kind === 'morphtarget' && morphBlob
      ? decodeMorphs(morphBlob, file.morphNames, stored)
      : [];
  const jointNames = base?.jointNames ?? [];
  const outOfRange: number[] = [];
  const chunks = stored.map((bare, index): MeshChunk => {
    const chunk = base ? withParameters(base.root, bare, index) : { ...bare, garment: undefined };
    const isOutOfRange = !!chunk.skin && largest(chunk.skin.joints) >= jointNames.length;
    if (isOutOfRange) outOfRange.push(index);
    return { ...chunk, skin: isOutOfRange ? undefined : chunk.skin, morphs: morphs[index] ?? [] };
  });
  const matrices = base?.root.objects('boneRigMatrices') ?? [];
  const inverseBindMatrices = new Float32Array(jointNames.length * 16);
  jointNames.forEach((_, i) =>
    inverseBindMatrices.set(matrices[i] ? toMatrix(matrices[i]) : IDENTITY, i * 16),
  );
  const notes = findLosses(file, base, chunks, outOfRange);
  const appearances = base?.appearances ?? [];
  return { chunks, jointNames, inverseBindMatrices, appearances, ...(notes.length && { notes }) };
}

/** Reads a `.mesh`, or a `.morphtarget` without what its base mesh would give it. */
export function readMesh(bytes: Uint8Array, options?: ReadOptions): Mesh {
  const file = readCr2w(bytes, options);
  file.assertComplete();
  return decodeMesh(toGeometryFile(file.root, options));
}

/** The chunks of `mesh` for which the garment parameter of `file` describes other geometry. */
export function findStaleGarmentData(file: MeshFile, mesh: Mesh): StaleGarmentChunk[] {
  return compareGarment(file.root, mesh.chunks);
}
