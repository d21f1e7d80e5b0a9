import { toVec3 } from '../cr2w/maths.js';
import type { Cr2wFile } from '../cr2w/read-cr2w.js';
import type { RedObject } from '../cr2w/red-object.js';
import { extentOf } from '../mesh/bounds.js';
import { decodeMesh } from '../mesh/decode-mesh.js';
import { jointPosition, MAX_JOINTS } from '../mesh/joint-lists.js';
import { toGeometryFile } from '../mesh/mesh-file.js';
import type { Mesh } from '../mesh/mesh.js';
import { chunksOf, readQuantization } from '../mesh/render-blob.js';
import { largestGap } from '../mesh/repair.js';
import { STREAM_ALIGNMENT } from '../mesh/vertex-layout.js';
import { verifyChunk } from './verify-chunk.js';
import { verifyGarment } from './verify-garment.js';
import type { Expect } from './violation.js';

const BOUNDS_METRES = 1e-4;
const JOINT_METRES = 1e-3;

/** Whether a blob's `bonePositions` are where the mesh's bind matrices put the joints. */
export function hasPlacedJoints(header: RedObject, mesh: Mesh): boolean {
  const places = header.objects('bonePositions');
  return (
    places.length === mesh.jointNames.length &&
    places.every(
      (place, joint) =>
        largestGap(toVec3(place), jointPosition(mesh.inverseBindMatrices, joint)) < JOINT_METRES,
    )
  );
}

function verifyBounds(root: RedObject, header: RedObject, mesh: Mesh, expect: Expect): void {
  const [min, max] = ['Min', 'Max'].map((end) => toVec3(root.struct('boundingBox').struct(end)));
  const { least, span } = extentOf(mesh.chunks.map(({ positions }) => positions));
  const { scale, offset } = readQuantization(header);
  // Far from the origin, a 32-bit float is coarser than the tolerance.
  const within = Math.max(
    BOUNDS_METRES,
    ...[...min, ...max].map((end) => Math.abs(end) * 2 ** -22),
  );
  const contains = least.every(
    (value, axis) => value > min[axis] - within && value + span[axis] < max[axis] + within,
  );
  expect(contains, 'bounds', 'its bounding box does not contain its vertices');
  const corners = [-1, 1].flatMap((side) => offset.map((mid, axis) => mid + side * scale[axis]));
  const isBox = largestGap(corners, [...min, ...max]) < within;
  expect(isBox, 'bounds', 'its quantisation is not that of its bounding box');
}

function verifyJoints(root: RedObject, header: RedObject, mesh: Mesh, expect: Expect): void {
  const count = mesh.jointNames.length;
  expect(count <= MAX_JOINTS, 'joints', `it has over ${MAX_JOINTS} joints`);
  expect(new Set(mesh.jointNames).size === count, 'joints', 'two of its joints share a name');
  const lists = { boneRigMatrices: root, boneVertexEpsilons: root, bonePositions: header };
  for (const [name, owner] of Object.entries(lists)) {
    expect(owner.list(name).length === count, 'joints', `${name} is not as long as boneNames`);
  }
}

/** `strict` adds what real files often break and ours must not. */
export function verifyMesh(file: Cr2wFile, strict: boolean, expect: Expect): void {
  const { root } = file;
  const blob = root.object('renderResourceBlob');
  const chunks = chunksOf(blob);
  if (!blob || !chunks.length) return;
  const header = blob.struct('header');
  const mesh = decodeMesh(toGeometryFile(root));
  verifyBounds(root, header, mesh, expect);
  verifyJoints(root, header, mesh, expect);

  const areas = toVec3(root.struct('surfaceAreaPerAxis'));
  const indexStart = header.number('indexBufferOffset');
  const rules = {
    'a surface area is not positive': areas.every((area) => area > 0),
    'its geometryHash is zero': root.bigint('geometryHash') !== 0n,
    'topology does not parallel its chunks': header.list('topology').length === chunks.length,
    'its two lists of LOD distances differ in length':
      header.list('renderLODs').length === root.list('lodLevelInfo').length,
    'the render buffer is not its last buffer': blob.get('renderBuffer') === file.buffers.at(-1),
    'its indices do not start on a boundary after its vertices':
      indexStart % STREAM_ALIGNMENT === 0 && indexStart >= header.number('vertexBufferSize'),
    'the render buffer does not end with its indices':
      blob.buffer('renderBuffer').length === indexStart + header.number('indexBufferSize'),
  };
  for (const [otherwise, holds] of Object.entries(rules)) expect(holds, 'mesh-header', otherwise);

  chunks.forEach((chunk, index) =>
    verifyChunk(blob, chunk, mesh.jointNames.length, (holds, invariant, otherwise) =>
      expect(holds, invariant, `chunk ${index} ${otherwise}`),
    ),
  );
  verifyGarment(root, mesh, strict, expect);
  if (!strict) return;
  const hasMasks = root.list('lodBoneMask').length === mesh.jointNames.length;
  expect(hasMasks, 'joints', 'lodBoneMask is not as long as boneNames');
  expect(hasPlacedJoints(header, mesh), 'joints', 'bonePositions disagree with the bind matrices');
  expect(!header.has('opacityMicromaps'), 'mesh-header', 'it keeps its opacity micromaps');
}
