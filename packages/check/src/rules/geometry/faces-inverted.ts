import type { MeshChunk } from '@v/formats';
import { chunksNamed } from '../../words.js';
import type { Rule } from '../rule.js';
import { chunksWhere, isFinest } from '../shapes.js';

const SAMPLES = 200;
/** Sound meshes stay near 0, and doubled ones near a half. */
const INVERTED_SHARE = 0.8;

/** The share of triangles that are wound against their own normals. */
function invertedShare({ positions: p, normals, indices }: MeshChunk): number {
  const step = 3 * Math.ceil(indices.length / 3 / SAMPLES);
  let [against, count] = [0, 0];
  for (let at = 0; at + 2 < indices.length; at += step, count++) {
    const [a, b, c] = [3 * indices[at], 3 * indices[at + 1], 3 * indices[at + 2]];
    let dot = 0;
    for (let axis = 0; axis < 3; axis++) {
      const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
      const cross =
        (p[b + u] - p[a + u]) * (p[c + v] - p[a + v]) -
        (p[b + v] - p[a + v]) * (p[c + u] - p[a + u]);
      dot += cross * (normals[a + axis] + normals[b + axis] + normals[c + axis]);
    }
    if (dot < 0) against++;
  }
  return against / Math.max(count, 1);
}

export const facesInverted: Rule = {
  code: 'faces-inverted',
  severity: 'warning',
  summary: "A chunk's triangles are wound against its normals.",
  fix: 'Flip the faces, or end the name of the submesh in _doubled to draw both sides.',
  *find({ meshes }) {
    for (const { path: file, mesh, looks } of meshes.filter(({ isLive }) => isLive)) {
      const chunks = chunksWhere(
        mesh.chunks,
        (chunk) => isFinest(chunk) && !chunk.twoSided && invertedShare(chunk) > INVERTED_SHARE,
      );
      if (chunks.length > 0)
        yield {
          file,
          looks,
          message: `The faces of ${chunksNamed(chunks)} point against their normals, so they vanish from that side.`,
        };
    }
  },
};
