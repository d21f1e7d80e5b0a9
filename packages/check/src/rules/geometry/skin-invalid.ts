import { isFinest, jointPositions } from '@v/formats/internal';
import type { Mesh, MeshChunk, Vec3 } from '@v/formats';
import { unique } from '@v/resolver/internal';
import { chunksWhere, STUB_TRIANGLES } from '../../geometry.js';
import type { OwnMesh } from '../../survey/own-meshes.js';
import { jointsOf } from '../../survey/player.js';
import { chunksNamed, listed } from '../../words.js';
import { type Fault, type Rule, warningUnless } from '../rule.js';

/** No garment lies this far, in metres, from every one of its joints. */
const MAX_JOINT_DISTANCE = 1;
const REWEIGHT = 'Skin it again with vbody weights INPUT -o OUT';

function isFarFromJoints(joints: readonly Vec3[], { positions, skin }: MeshChunk): boolean {
  const count = positions.length / 3;
  if (!skin || count <= 4) return false;
  const isFar = (vertex: number): boolean =>
    joints.every(
      (joint) =>
        Math.hypot(...joint.map((value, axis) => positions[3 * vertex + axis] - value)) >
        MAX_JOINT_DISTANCE,
    );
  return [0, 0.25, 0.5, 0.75].every((share) => isFar(Math.floor(share * count)));
}

/** A matrix that cannot be inverted collapses its vertices, and one that is not finite loses them. */
function isUnusable({ inverseBindMatrices }: Mesh, joint: number): boolean {
  const matrix = inverseBindMatrices.subarray(16 * joint, 16 * joint + 16);
  const hasEmptyAxis = [0, 4, 8].some((at) => !matrix.subarray(at, at + 3).some(Boolean));
  return hasEmptyAxis || !matrix.every(Number.isFinite);
}

/** The joints that pass a test and move some vertex. */
function jointsInUse(mesh: Mesh, test: (name: string, joint: number) => boolean): string[] {
  if (!mesh.jointNames.some(test)) return [];
  const isUsed = new Uint8Array(mesh.jointNames.length);
  for (const { joints, weights } of mesh.chunks.flatMap(({ skin }) => skin ?? [])) {
    for (let at = 0; at < joints.length; at++) if (weights[at] > 0) isUsed[joints[at]] = 1;
  }
  return mesh.jointNames.filter((name, joint) => isUsed[joint] && test(name, joint));
}

/** Skin data that the game cannot use, whoever wears the mesh. */
function* unusableSkin({ path: file, mesh, geometry, looks }: OwnMesh): Iterable<Fault> {
  const place = { file, looks, severity: warningUnless(looks.length > 0) };
  for (const note of mesh.notes ?? []) {
    const isDrawn =
      !('chunks' in note) || note.chunks.some((chunk) => isFinest(mesh.chunks[chunk]));
    // A morph target whose base mesh is lost has no joints, and that is reported already.
    if (!isDrawn || !geometry.mesh) continue;
    if (note.code === 'vertices-unweighted') {
      const message = `${note.vertexCount} vertices of ${chunksNamed(note.chunks)} have no weight, so they stay behind as V moves.`;
      yield { ...place, message };
    } else if (note.code === 'joints-out-of-range' || note.code === 'bind-matrices-missing') {
      yield { ...place, field: 'boneNames', message: note.message };
    }
  }
  const unusable = jointsInUse(mesh, (_, joint) => isUnusable(mesh, joint));
  if (unusable.length > 0) {
    const message = `The bind matrix of ${listed(unusable)} is zero or not a number, so the vertices that follow it collapse.`;
    yield { ...place, field: 'boneRigMatrices', message };
  }
}

/** Whether a component would skin a mesh that has no weights to skin it by. */
const lacksSkin = ({ mesh, uses }: OwnMesh): boolean =>
  !mesh.notes?.some(({ code }) => code === 'joints-out-of-range') &&
  mesh.chunks.some(
    (chunk) => isFinest(chunk) && !chunk.skin && chunk.indices.length > 3 * STUB_TRIANGLES,
  ) &&
  uses.some(({ component }) => component.source.className.includes('Skinned'));

export const skinInvalid: Rule = {
  code: 'skin-invalid',
  severity: 'error',
  summary:
    'Vertices have no weight, follow a joint that the mesh or the rigs lack, have no usable bind matrix, or lie far from their joints.',
  fix: `${REWEIGHT}, or weight every vertex and import the mesh again.`,
  async *find({ drawnGeometry, game, player }) {
    for (const own of drawnGeometry) {
      yield* unusableSkin(own);
      const { path: file, mesh, looks } = own;
      if (looks.length === 0) continue;
      const place = { file, looks, severity: 'warning' } as const;
      if (lacksSkin(own)) {
        const message =
          'A skinned component draws it and it has no weights, so it does not bend with V.';
        yield { ...place, message };
      }
      const joints = jointPositions(mesh);
      const far = chunksWhere(
        mesh.chunks,
        (chunk) => isFinest(chunk) && isFarFromJoints(joints, chunk),
      );
      if (far.length > 0) {
        const message = `The vertices of ${chunksNamed(far)} lie over a metre from every joint.`;
        yield { ...place, message, fix: 'Apply all transforms before exporting.' };
      }
      if (player.joints.size === 0) continue;
      const rigs = unique(looks.flatMap((look) => look.rigs.map(({ rig }) => rig)));
      const ofItem = await jointsOf(game, rigs);
      const unknown = jointsInUse(
        mesh,
        (name) => !player.joints.has(name) && !ofItem.includes(name),
      );
      if (unknown.length > 0) {
        const message = `No rig of V or of the item has ${listed(unknown)}.`;
        const fix = `${REWEIGHT}, or add the animated component that has those joints.`;
        yield { ...place, field: 'boneNames', message, fix };
      }
    }
  },
};
