import type { MeshChunk } from '@v/formats';
import { withDefaultShape } from '@v/rig/internal';

/**
 * One result for each chunk. `solve` gets the chunks that are drawn together, as they are shown:
 * each level of detail by itself, and its shadow proxy apart from it.
 */
export function byLevelOfDetail<Result>(
  chunks: readonly MeshChunk[],
  solve: (level: readonly MeshChunk[]) => readonly Result[],
): Result[] {
  const results = new Map<MeshChunk, Result>();
  for (const first of chunks) {
    if (results.has(first)) continue;
    const finest = first.lodMask & -first.lodMask;
    const level = chunks.filter(
      ({ lodMask, renderInScene }) =>
        renderInScene === first.renderInScene && (lodMask & finest || lodMask === first.lodMask),
    );
    solve(level.map(withDefaultShape)).forEach((result, at) => {
      if (!results.has(level[at])) results.set(level[at], result);
    });
  }
  return chunks.map((chunk) => results.get(chunk)!);
}
