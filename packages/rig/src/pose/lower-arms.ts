import { glMatrix, mat4, quat, vec3 } from 'gl-matrix';
import type { Figure, FigureChunk, FigurePart } from '../figure/figure.js';
import { MATRIX_FLOATS, matrixAt } from '../math/transform.js';
import { knownAncestor } from '../skeleton/helper-parents.js';
import type { Skeleton } from '../skeleton/skeleton.js';
import { skinChunk } from './skin-chunk.js';

/** The bind pose holds the arms about 45° from the trunk, and bent forwards. */
const SHOULDER_TURN = glMatrix.toRadian(24);
/** The share of the elbow's bend that is taken out. */
const STRAIGHTENING = 0.5;
/** Metres. In the bind pose, only the arms reach this far to the side at this height. */
const ARMS_ONLY = { beyond: 0.35, above: 0.9 };

const ARM_JOINT = /^(Left|Right)(Arm|ForeArm|Hand|InHand)/;
const STILL = mat4.create();

function placeOf({ names, rest }: Skeleton, name: string): vec3 | undefined {
  const joint = names.indexOf(name);
  return joint < 0 ? undefined : mat4.getTranslation(vec3.create(), matrixAt(rest, joint));
}

const turnAbout = (pivot: vec3, turn: quat): mat4 =>
  mat4.fromRotationTranslationScaleOrigin(mat4.create(), turn, [0, 0, 0], [1, 1, 1], pivot);

function direction(from: vec3, to: vec3): vec3 {
  const step = vec3.subtract(vec3.create(), to, from);
  return vec3.normalize(step, step);
}

/** How one arm's upper and lower halves move, in model space. */
function armMoves(skeleton: Skeleton, side: string): { upper: mat4; lower: mat4 } | undefined {
  const [shoulder, elbow, wrist] = ['Arm', 'ForeArm', 'Hand'].map((name) =>
    placeOf(skeleton, side + name),
  );
  if (!shoulder) return undefined;
  const down = quat.setAxisAngle(quat.create(), [0, Math.sign(shoulder[0]), 0], SHOULDER_TURN);
  const upper = turnAbout(shoulder, down);
  if (!elbow || !wrist) return { upper, lower: upper };
  const straight = quat.rotationTo(
    quat.create(),
    direction(elbow, wrist),
    direction(shoulder, elbow),
  );
  const unbend = turnAbout(elbow, quat.slerp(straight, quat.create(), straight, STRAIGHTENING));
  return { upper, lower: mat4.multiply(unbend, upper, unbend) };
}

/** Whether something by the arms would stay in the air, as a sleeve's dangles would. */
function staysBehind(
  { chunks, binding }: FigurePart,
  moves: readonly (mat4 | undefined)[],
): boolean {
  return chunks.some(({ positions, skin: { influences, joints, weights } }) => {
    for (let vertex = 0; vertex < positions.length / 3; vertex++) {
      if (Math.abs(positions[3 * vertex]) < ARMS_ONLY.beyond) continue;
      if (positions[3 * vertex + 2] < ARMS_ONLY.above) continue;
      let share = 0;
      for (let at = vertex * influences; at < (vertex + 1) * influences; at++)
        if (moves[binding.joints[joints[at]]]) share += weights[at];
      if (share < 0.5) return true;
    }
    return false;
  });
}

/** A tangent turns as a normal does, and keeps the sign in its fourth place. */
function turnTangents(chunk: FigureChunk, matrices: Float32Array): Float32Array | undefined {
  const { tangents } = chunk;
  if (!tangents) return undefined;
  const normals = chunk.normals.map((_, at) => tangents[at + Math.floor(at / 3)]);
  const turned = skinChunk({ ...chunk, normals }, matrices).normals;
  return tangents.map((value, at) => (at % 4 === 3 ? value : turned[at - Math.floor(at / 4)]));
}

/**
 * The figure with its arms hanging, for a still picture. It needs no rig. The vertices leave the
 * bind pose, so play no clip on the result. A figure that would tear is returned as it is.
 */
export function withArmsDown(figure: Figure): Figure {
  const { skeleton } = figure;
  const [left, right] = ['Left', 'Right'].map((side) => armMoves(skeleton, side));
  if (!left || !right) return figure;
  const moves = skeleton.names.map((name) => {
    const [, side, bone] = ARM_JOINT.exec(knownAncestor(name) ?? name) ?? [];
    return side ? (side === 'Left' ? left : right)[bone === 'Arm' ? 'upper' : 'lower'] : undefined;
  });
  if (figure.parts.some((part) => staysBehind(part, moves))) return figure;
  const suffix = ` arms down ${skeleton.key}`;
  const parts = figure.parts.map((part) => {
    const matrices = new Float32Array(part.binding.joints.length * MATRIX_FLOATS);
    part.binding.joints.forEach((joint, at) =>
      mat4.copy(matrixAt(matrices, at), moves[joint] ?? STILL),
    );
    const chunks = part.chunks.map((chunk) => ({
      ...chunk,
      ...skinChunk(chunk, matrices),
      tangents: turnTangents(chunk, matrices),
      key: chunk.key + suffix,
    }));
    return { ...part, chunks, key: part.key + suffix };
  });
  return { ...figure, parts };
}
