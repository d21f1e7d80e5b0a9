import { Vector } from '@v/fit/internal';
import { isFinest, jointPositions } from '@v/formats/internal';
import type { Mesh, MeshChunk } from '@v/formats';
import { chunksWhere } from '../../geometry.js';
import { chunksNamed } from '../../words.js';
import type { Rule } from '../rule.js';

const SAMPLES = 200;
/** Sound meshes stay near 0, and lined or doubled ones near a half. */
const INVERTED_SHARE = 0.8;

const normal = new Vector();

type Direction = (chunk: MeshChunk, vertex: number) => number[];

/** The share of the chunks' area that faces against a direction, given at a vertex. */
function shareAgainst(chunks: readonly MeshChunk[], direction: Direction): number {
  let [against, total] = [0, 0];
  for (const chunk of chunks) {
    const step = Math.ceil(chunk.indices.length / 3 / SAMPLES);
    for (let at = 0; at + 2 < chunk.indices.length; at += 3 * step) {
      normal.face(chunk.positions, chunk.indices, at / 3);
      const [x, y, z] = direction(chunk, chunk.indices[at]);
      const area = step * normal.length();
      total += area;
      if (normal.x * x + normal.y * y + normal.z * z < 0) against += area;
    }
  }
  return total > 0 ? against / total : 0;
}

const normalAt = ({ normals }: MeshChunk, vertex: number): number[] => [
  normals[3 * vertex],
  normals[3 * vertex + 1],
  normals[3 * vertex + 2],
];

/** Out of the body is away from the joint that a vertex follows. */
function outwardIn(mesh: Mesh): Direction {
  const joints = jointPositions(mesh);
  return ({ positions, skin }, vertex) => {
    const joint = skin && joints[skin.joints[vertex * skin.influences]];
    return joint?.map((value, axis) => positions[3 * vertex + axis] - value) ?? [0, 0, 0];
  };
}

export const facesInverted: Rule = {
  code: 'faces-inverted',
  severity: 'warning',
  summary: "A chunk's triangles are wound against its normals, or a whole garment faces inward.",
  fix: 'Flip the faces, or end the name of the submesh in _doubled to draw both sides.',
  *find({ drawnGeometry }) {
    for (const { path: file, mesh, looks } of drawnGeometry) {
      const chunks = chunksWhere(
        mesh.chunks,
        (chunk) =>
          isFinest(chunk) && !chunk.twoSided && shareAgainst([chunk], normalAt) > INVERTED_SHARE,
      );
      if (chunks.length > 0) {
        yield {
          file,
          looks,
          message: `The faces of ${chunksNamed(chunks)} point against their normals, so they vanish from that side.`,
        };
      } else if (
        looks.length > 0 &&
        shareAgainst(mesh.chunks.filter(isFinest), outwardIn(mesh)) > INVERTED_SHARE
      ) {
        yield {
          file,
          looks,
          message: 'Its faces point into the body, so it is invisible from outside.',
        };
      }
    }
  },
};
