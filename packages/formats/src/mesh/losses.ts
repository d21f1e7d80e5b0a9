import type { FormatNote } from '../notes.js';
import { type GeometryFile, type MeshFile, renderBlobOf } from './mesh-file.js';
import type { MeshChunk } from './mesh.js';
import { unreadableUsages } from './render-blob.js';

export const chunksNamed = (chunks: readonly number[]): string =>
  `${chunks.length === 1 ? 'chunk' : 'chunks'} ${chunks.join(', ')}`;

/** A note for each thing in `file` that the decoded `chunks` lack, or that the game never draws. */
export function findLosses(
  file: GeometryFile,
  base: MeshFile | undefined,
  chunks: readonly MeshChunk[],
  outOfRange: readonly number[],
): FormatNote[] {
  const notes: FormatNote[] = [];
  const where = (test: (chunk: MeshChunk, index: number) => unknown): number[] =>
    chunks.flatMap((chunk, index) => (test(chunk, index) ? index : []));

  if (base && outOfRange.length) {
    const jointCount = base.jointNames.length;
    const message = `The skin of ${chunksNamed(outOfRange)} names joints beyond the ${jointCount} that the mesh lists, so it cannot follow a skeleton.`;
    notes.push({ code: 'joints-out-of-range', message, chunks: outOfRange, jointCount });
  }
  const unweighted = where(({ skin }) => skin?.unweighted);
  if (unweighted.length) {
    const vertexCount = chunks.reduce((sum, { skin }) => sum + (skin?.unweighted ?? 0), 0);
    const message = `${vertexCount} vertices of ${chunksNamed(unweighted)} have no weight, so they follow the first joint.`;
    notes.push({ code: 'vertices-unweighted', message, chunks: unweighted, vertexCount });
  }
  const joints = base?.jointNames.slice(base.root.objects('boneRigMatrices').length) ?? [];
  if (joints.length) {
    const message = `${joints.length} joints have no bind matrix, so their vertices are misplaced in a pose.`;
    notes.push({ code: 'bind-matrices-missing', message, joints });
  }
  const undrawn = where(({ lodMask }) => lodMask === 0);
  if (undrawn.length) {
    const message = `No level of detail includes ${chunksNamed(undrawn)} (lodMask is 0), so nothing of it is drawn.`;
    notes.push({ code: 'chunk-in-no-lod', message, chunks: undrawn });
  }
  const unreadable = unreadableUsages(renderBlobOf(file.root));
  const usages = [...new Set(unreadable.flat())];
  if (usages.length) {
    const affected = where((_, index) => unreadable[index].length);
    const message = `The ${usages.join(' and ')} data of ${chunksNamed(affected)} is stored in a form that cannot be read, and is left out.`;
    notes.push({ code: 'attribute-unreadable', message, chunks: affected, usages });
  }
  const stale = where(({ garment }) => garment?.stale);
  if (stale.length) {
    const message = `Garment support data of ${chunksNamed(stale)} was made for another vertex count, and is left out.`;
    notes.push({ code: 'garment-buffer-dropped', message, chunks: stale });
  }
  if (file.kind === 'morphtarget' && chunks.length) {
    const ranges = file.root.struct('blob').struct('header').objects('targetPositionDiffScale');
    const morphs = file.morphNames.slice(ranges.length);
    const message = `The file names the shapes ${morphs.join(', ')} but holds no deltas for them.`;
    if (morphs.length) notes.push({ code: 'morphs-dropped', message, morphs });
  }
  return notes;
}
