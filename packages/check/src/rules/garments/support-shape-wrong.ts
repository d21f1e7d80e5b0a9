import type { MeshChunk } from '@v/formats';
import type { Rule } from '../rule.js';
import { drawnChunks } from '../shapes.js';

/** In metres. */
const MOVED = 0.001;
const OUTWARD_SHARE = 0.85;

/** Of the vertices that the key moves along their normals, the share that goes outward. */
function outwardShare(chunks: readonly MeshChunk[]): number {
  let [outward, moved] = [0, 0];
  for (const { normals, garment: { offsets } = {} } of chunks) {
    for (let at = 0; offsets && at < offsets.length; at += 3) {
      const along =
        offsets[at] * normals[at] +
        offsets[at + 1] * normals[at + 1] +
        offsets[at + 2] * normals[at + 2];
      if (Math.abs(along) > MOVED) moved++;
      if (along > MOVED) outward++;
    }
  }
  return outward / Math.max(moved, 1);
}

// A key that ends under the skin is no fault: about half the vertices of the game's own do.
export const supportShapeWrong: Rule = {
  code: 'support-shape-wrong',
  severity: 'warning',
  summary: 'The `GarmentSupport` key moves the garment outward.',
  fix: 'Make the key again: shrink-wrap the garment onto the body, arms and head, 1 to 2 mm out.',
  *find({ meshes }) {
    for (const { path: file, mesh, looks, isLive } of meshes) {
      if (!isLive || outwardShare(drawnChunks(mesh)) < OUTWARD_SHARE) continue;
      const message =
        'Its GarmentSupport key moves it outward, as when the key and the basis are swapped.';
      yield { file, field: 'morphOffsets', looks, message };
    }
  },
};
