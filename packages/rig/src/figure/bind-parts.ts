import type { Note } from '@v/body-plan';
import type { MeshChunk } from '@v/formats';
import { normalizeVectors } from '@v/formats/internal';
import { mat3, mat4, vec3 } from 'gl-matrix';
import { boundsOf, concatenated } from '@v/fit/internal';
import {
  compose,
  createTransform,
  isFiniteTransform,
  MATRIX_FLOATS,
  writeMatrix,
} from '../math/transform.js';
import type { SkeletonBuilder } from '../skeleton/skeleton-builder.js';
import { listNames } from '../wording.js';
import { contentKey } from '../content-key.js';
import type { Draft, UnboundDraft } from './draft.js';
import type { Shaper } from '../shaping/shapes.js';

function transformChunk(chunk: MeshChunk, matrix: Float32Array): MeshChunk {
  const each = (values: Float32Array, width: number, change: (vector: Float32Array) => void) => {
    const out = values.slice();
    for (let at = 0; at < out.length; at += width) change(out.subarray(at, at + 3));
    return out;
  };
  const turn = mat3.fromMat4(mat3.create(), matrix);
  const normals = each(chunk.normals, 3, (normal) => vec3.transformMat3(normal, normal, turn));
  normalizeVectors(normals, 3);
  return {
    ...chunk,
    positions: each(chunk.positions, 3, (point) => vec3.transformMat4(point, point, matrix)),
    normals,
    tangents:
      chunk.tangents &&
      each(chunk.tangents, 4, (tangent) =>
        vec3.normalize(tangent, vec3.transformMat3(tangent, tangent, turn)),
      ),
    // These deltas are not turned along, and a rigid prop has no use for them.
    garment: undefined,
    morphs: [],
  };
}

function centreOf(chunks: readonly MeshChunk[]): number[] {
  const bounds = boundsOf(concatenated(chunks.map(({ positions }) => positions)));
  return [0, 1, 2].map((axis) => (bounds[axis] + bounds[3 + axis]) / 2);
}

/** Puts an unskinned mesh on the bone that its component names, and gives that bone. */
function attach(
  draft: UnboundDraft,
  skeleton: SkeletonBuilder,
  shaper: Shaper,
): number | undefined {
  const { attachment } = draft.assets;
  if (!attachment || draft.prepared.mesh.jointNames.length > 0) return undefined;
  const bone = skeleton.find(attachment.bone);
  if (!bone && attachment.bone !== '') return undefined;
  const place = createTransform({
    translation: [0, 0, 0],
    rotation: [0, 0, 0, 1],
    scale: attachment.scale ?? [1, 1, 1],
  });
  for (const {
    position: translation,
    orientation: rotation,
  } of attachment.placements.toReversed()) {
    compose(place, createTransform({ translation, rotation, scale: [1, 1, 1] }), place);
  }
  if (bone) compose(place, bone.rest, place);
  if (!isFiniteTransform(place)) return undefined;
  const matrix = new Float32Array(MATRIX_FLOATS);
  writeMatrix(matrix, place);
  if (mat4.equals(matrix, mat4.create())) return bone?.index;
  const { shape } = draft;
  draft.shape = shaper.derive(shape, `at(${contentKey(matrix)})`, () =>
    shape.chunks.map((chunk) => transformChunk(chunk, matrix)),
  );
  return bone?.index;
}

/** Joins a part to the skeleton. A part with a hard attachment is moved into place. */
export function bindPart(
  draft: UnboundDraft,
  skeleton: SkeletonBuilder,
  shaper: Shaper,
  notes: Note[],
): Draft {
  const { mesh, key, isRigid } = draft.prepared;
  const { id: part, component } = draft.planned;
  const { binding, stranded } = skeleton.bindMesh(mesh, key);
  if (stranded.length > 0) {
    const message = `${component} is skinned to ${listNames(stranded)}, which no rig has and no bone is near, so they stay where they are`;
    notes.push({ code: 'stranded-joints', joints: stranded, message, part });
  }
  if (mesh.jointNames.length > 0 && !isRigid.includes(true)) return { ...draft, binding };

  const attached = attach(draft, skeleton, shaper);
  const joint =
    attached ?? skeleton.jointAt(centreOf(draft.shape.chunks.filter((_, at) => isRigid[at])));
  if (attached === undefined && skeleton.canPose) {
    const what = isRigid.includes(false)
      ? 'has chunks with no skin, which follow'
      : 'has no skin, so all of it follows';
    const message = `${component} ${what} ${skeleton.nameOf(joint)}`;
    notes.push({ code: 'rigid-part', joint: skeleton.nameOf(joint), message, part });
  }
  const whole = skeleton.bindWhole(joint);
  const withWhole = {
    joints: Uint16Array.from([...binding.joints, ...whole.joints]),
    inverseBindMatrices: Float32Array.from([
      ...binding.inverseBindMatrices,
      ...whole.inverseBindMatrices,
    ]),
  };
  return { ...draft, binding: withWhole, isBoundByGuess: attached === undefined };
}
