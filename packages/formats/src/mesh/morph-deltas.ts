import { copyAs } from '../bytes/typed-copy.js';
import { toVec3 } from '../cr2w/maths.js';
import type { RedObject } from '../cr2w/red-object.js';
import type { MeshChunk, Morph } from './mesh.js';
import { signedField, TEN_BITS } from './vertex-streams.js';

/** A delta is three packed words: position, normal, tangent. */
export const DELTA_WORDS = 3;
/** Targets may share deltas, but not so often that a small file decodes to a huge one. */
const MAX_DELTA_REUSE = 4;

/** For each chunk of a `rendRenderMorphTargetMeshBlob`, the targets that move it. */
export function decodeMorphs(
  blob: RedObject,
  names: readonly string[],
  chunks: readonly MeshChunk[],
): Morph[][] {
  const header = blob.struct('header');
  const words = copyAs(Uint32Array, blob.buffer('diffsBuffer'));
  const mapping = copyAs(Uint16Array, blob.buffer('mappingBuffer'));
  const scales = header.objects('targetPositionDiffScale');
  const offsets = header.objects('targetPositionDiffOffset');
  const deltaStarts = header.numbers('targetStartsInVertexDiffs');
  const pairStarts = header.numbers('targetStartsInVertexDiffsMapping');
  const perChunk = (name: string, target: number): number[] => {
    const counts = header.list(name)[target];
    return Array.isArray(counts) ? counts.slice(0, chunks.length).map((n) => Number(n) >>> 0) : [];
  };
  const morphs = chunks.map((): Morph[] => []);
  const lastSeen = chunks.map(({ positions }) => new Int32Array(positions.length / 3).fill(-1));
  let budget = (words.length / DELTA_WORDS) * MAX_DELTA_REUSE;

  names.slice(0, Math.min(scales.length, offsets.length)).forEach((name, target) => {
    const [scale, offset] = [toVec3(scales[target]), toVec3(offsets[target])];
    const pairCounts = perChunk('numVertexDiffsMappingInEachChunk', target);
    let delta = deltaStarts[target] >>> 0;
    let pair = pairStarts[target] >>> 0;
    perChunk('numVertexDiffsInEachChunk', target).forEach((count, chunk) => {
      if (!count || !pairCounts[chunk]) return;
      budget -= count;
      if (
        budget < 0 ||
        (delta + count) * DELTA_WORDS > words.length ||
        pair * 2 + count > mapping.length
      ) {
        blob.fail(`the deltas of ${name} lie outside their buffers`);
      }
      const seen = lastSeen[chunk];
      const vertices = new Uint32Array(count);
      const positions = new Float32Array(count * 3);
      const normals = new Float32Array(count * 3);
      let kept = 0;
      for (let i = 0; i < count; i++) {
        const vertex = mapping[pair * 2 + i];
        // The first mapping of a vertex wins.
        if (vertex >= seen.length || seen[vertex] === target) continue;
        seen[vertex] = target;
        const at = (delta + i) * DELTA_WORDS;
        for (let axis = 0; axis < 3; axis++) {
          const field = (words[at] >>> (axis * 10)) & TEN_BITS;
          positions[kept * 3 + axis] = (field / TEN_BITS) * scale[axis] + offset[axis];
          normals[kept * 3 + axis] = signedField(words[at + 1], axis);
        }
        vertices[kept++] = vertex;
      }
      morphs[chunk].push({
        name,
        vertices: vertices.subarray(0, kept),
        positions: positions.subarray(0, kept * 3),
        normals: normals.subarray(0, kept * 3),
      });
      delta += count;
      pair += pairCounts[chunk];
    });
  });
  return morphs;
}
