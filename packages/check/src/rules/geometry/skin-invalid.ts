import type { Mesh, MeshChunk } from '@v/formats';
import { unique } from '../../collect.js';
import { jointsOf } from '../../survey/surroundings.js';
import { chunksNamed, listed } from '../../words.js';
import type { Rule } from '../rule.js';
import { chunksWhere, followsJoint, isFinest, jointPosition } from '../shapes.js';

/** No garment lies this far, in metres, from every one of its joints. */
const ADRIFT = 1;

function isAdrift(mesh: Mesh, { positions, skin }: MeshChunk): boolean {
  const count = positions.length / 3;
  if (!skin || count <= 4) return false;
  const joints = mesh.jointNames.map((_, joint) => jointPosition(mesh, joint));
  const isFar = (vertex: number): boolean =>
    joints.every(
      ([x, y, z]) =>
        Math.hypot(
          positions[3 * vertex] - x,
          positions[3 * vertex + 1] - y,
          positions[3 * vertex + 2] - z,
        ) > ADRIFT,
    );
  return [0, 0.25, 0.5, 0.75].every((share) => isFar(Math.floor(share * count)));
}

export const skinInvalid: Rule = {
  code: 'skin-invalid',
  severity: 'error',
  summary: 'Vertices have no weight, follow a joint that no rig has, or lie far from their joints.',
  fix: 'Weight every vertex, and import the mesh again.',
  async *find({ meshes, game, playerJoints }) {
    for (const { path: file, mesh, looks } of meshes.filter(({ isLive }) => isLive)) {
      const unweighted = chunksWhere(
        mesh.chunks,
        (chunk) => isFinest(chunk) && chunk.skin?.unweighted,
      );
      const count = unweighted.reduce(
        (sum, chunk) => sum + (mesh.chunks[chunk].skin?.unweighted ?? 0),
        0,
      );
      if (count > 0) {
        const message = `${count} vertices of ${chunksNamed(unweighted)} have no weight, so they stay behind as V moves.`;
        yield { file, looks, message, severity: looks.length > 0 ? 'error' : 'warning' };
      }
      if (looks.length === 0) continue;
      const adrift = chunksWhere(mesh.chunks, (chunk) => isFinest(chunk) && isAdrift(mesh, chunk));
      if (adrift.length > 0) {
        const fix = 'Apply all transforms before exporting.';
        yield {
          file,
          looks,
          fix,
          severity: 'warning',
          message: `The vertices of ${chunksNamed(adrift)} lie over a metre from every joint.`,
        };
      }
      if (playerJoints.size === 0) continue;
      const own = await jointsOf(
        game,
        unique(looks.flatMap(({ rigs }) => rigs.map(({ rig }) => rig))),
      );
      const unknown = mesh.jointNames.filter(
        (joint) =>
          !playerJoints.has(joint) &&
          !own.includes(joint) &&
          followsJoint(mesh, mesh.chunks, (one) => one === joint),
      );
      if (unknown.length > 0) {
        const fix =
          'Move those weights to joints of the body, or add the animated component that has them.';
        yield {
          file,
          field: 'boneNames',
          looks,
          fix,
          severity: 'warning',
          message: `No rig of V or of the item has ${listed(unknown)}.`,
        };
      }
    }
  },
};
