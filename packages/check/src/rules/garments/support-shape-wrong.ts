import type { MeshChunk } from '@v/formats';
import { drawnChunks, longestVector, MM } from '../../geometry.js';
import { type Fault, type Rule, warningUnless } from '../rule.js';

/** In metres. */
const MOVED = 0.001;
/** In metres. The longest among the game's jackets is 0.17. */
const MAX_OFFSET = 0.4;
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

const longestOffset = (chunks: readonly MeshChunk[]): number =>
  longestVector(chunks.map(({ garment }) => garment?.offsets));

/** Whether the key is too long, or holds something that is no number. */
export const hasWildOffsets = (chunks: readonly MeshChunk[]): boolean =>
  !(longestOffset(chunks) <= MAX_OFFSET);

function mistakeIn(chunks: readonly MeshChunk[]): Pick<Fault, 'message' | 'severity'> | undefined {
  const longest = longestOffset(chunks);
  if (!Number.isFinite(longest))
    return {
      message: 'Some of its garment offsets are not numbers, which tears it under another layer.',
    };
  if (longest > MAX_OFFSET) {
    const message = `Its GarmentSupport key moves vertices by up to ${Math.round(longest * MM)} mm, so it spikes under another layer.`;
    return { message, severity: 'warning' };
  }
  if (outwardShare(chunks) < OUTWARD_SHARE) return undefined;
  const message =
    'Its GarmentSupport key moves it outward, as when the key and the basis are swapped.';
  return { message, severity: 'warning' };
}

// A key that ends under the skin is no fault: about half the vertices of the game's own do.
export const supportShapeWrong: Rule = {
  code: 'support-shape-wrong',
  severity: 'error',
  summary:
    'The `GarmentSupport` key moves the garment outward or implausibly far, or holds no numbers.',
  fix: 'Strip the key with vbody support INPUT --remove -o OUT, and then make a new one with vbody support.',
  *find({ drawnGeometry }) {
    for (const { path: file, mesh, looks } of drawnGeometry) {
      const mistake = mistakeIn(drawnChunks(mesh));
      if (!mistake) continue;
      const severity = warningUnless(looks.length > 0);
      yield { file, field: 'morphOffsets', looks, severity, ...mistake };
    }
  },
};
