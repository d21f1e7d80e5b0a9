import { signedDistances, Vector } from '@v/fit/internal';
import type { MeshChunk } from '@v/formats';
import { CM2, MM } from '../../geometry.js';
import type { Rule } from '../rule.js';

/** Skin this far from all cloth, in metres, is not under it. */
const COVER_REACH = 0.06;
const LEAST_HOLE_CM2 = 20;

const normal = new Vector();

/** The area of the triangles whose every corner is bare, in square metres. */
function bareArea(chunk: MeshChunk, heights: Float32Array | undefined): number {
  const { indices } = chunk;
  let area = 0;
  for (let at = 0; at < indices.length; at += 3) {
    const corners = [indices[at], indices[at + 1], indices[at + 2]];
    if (heights && corners.some((vertex) => Math.abs(heights[vertex]) < COVER_REACH)) continue;
    area += normal.face(chunk.positions, indices, at / 3).length() / 2;
  }
  return area;
}

export const hideLeavesHole: Rule = {
  code: 'hide-leaves-hole',
  severity: 'warning',
  summary: 'A hidden part of the body reaches past the garment. Needs `--clipping` and a body.',
  fix: 'Use a narrower tag, or lengthen the garment.',
  *find({ fittings }) {
    for (const { looks, hiddenSkin, cloth } of fittings) {
      const area = hiddenSkin.reduce(
        (sum, chunk) => sum + CM2 * bareArea(chunk, signedDistances(cloth, chunk.positions)),
        0,
      );
      if (area < LEAST_HOLE_CM2) continue;
      const message = `${Math.round(area)} cm² of the skin that it hides lies over ${COVER_REACH * MM} mm from any of its cloth, which leaves a hole.`;
      yield { file: looks[0].app ?? '', field: 'visualTags', looks, message };
    }
  },
};
