import type { Vec3 } from '../cr2w/maths.js';
import { matrixNode, type RedNode, type RedProperty, vector4Node } from '../cr2w/red-node.js';
import type { Mesh } from './mesh.js';

/** A vertex stores each joint in one byte. */
export const MAX_JOINTS = 256;

/** Where a joint stands in the bind pose: the point that its inverse bind matrix takes to zero. */
export function jointPosition(inverseBindMatrices: Float32Array, joint: number): Vec3 {
  const m = inverseBindMatrices;
  /** Of the three columns that start at these places. */
  const determinant = (a: number, b: number, c: number): number =>
    m[a] * (m[b + 1] * m[c + 2] - m[b + 2] * m[c + 1]) +
    m[a + 1] * (m[b + 2] * m[c] - m[b] * m[c + 2]) +
    m[a + 2] * (m[b] * m[c + 1] - m[b + 1] * m[c]);
  // Cramer's rule, since a bind matrix may be scaled.
  const [x, y, z, shift] = [0, 4, 8, 12].map((column) => 16 * joint + column);
  const whole = -determinant(x, y, z) || 1;
  return [
    determinant(shift, y, z) / whole,
    determinant(x, shift, z) / whole,
    determinant(x, y, shift) / whole,
  ];
}

export const jointPositions = ({ jointNames, inverseBindMatrices }: Mesh): Vec3[] =>
  jointNames.map((_, joint) => jointPosition(inverseBindMatrices, joint));

/** The lists that have one entry for each joint. `bonePositions` belongs in the blob's header. */
export function jointLists(mesh: Mesh): RedNode['properties'] & { bonePositions: RedProperty } {
  const { chunks, jointNames, inverseBindMatrices } = mesh;
  const places = jointPositions(mesh);
  const farthestSquared = jointNames.map(() => 0);
  const lodMasks = jointNames.map(() => 0);
  for (const { positions, skin, lodMask } of chunks) {
    if (!skin) continue;
    const { influences, joints, weights } = skin;
    for (let slot = 0; slot < joints.length; slot++) {
      const joint = joints[slot];
      if (!(weights[slot] > 0 && joint < places.length)) continue;
      const at = Math.floor(slot / influences) * 3;
      const place = places[joint];
      const squared =
        (positions[at] - place[0]) ** 2 +
        (positions[at + 1] - place[1]) ** 2 +
        (positions[at + 2] - place[2]) ** 2;
      farthestSquared[joint] = Math.max(farthestSquared[joint], squared);
      lodMasks[joint] |= lodMask;
    }
  }
  return {
    bonePositions: ['array:Vector4', places.map((place) => vector4Node([...place, 1]))],
    boneNames: ['array:CName', jointNames],
    boneRigMatrices: [
      'array:Matrix',
      jointNames.map((_, joint) => matrixNode(inverseBindMatrices.subarray(joint * 16))),
    ],
    boneVertexEpsilons: ['array:Float', farthestSquared.map(Math.sqrt)],
    // No real mesh has a joint that is in no level of detail.
    lodBoneMask: ['array:Uint8', lodMasks.map((mask) => mask || 1)],
  };
}
