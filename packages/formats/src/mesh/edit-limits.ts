import { equalArrays } from '../bytes/typed-copy.js';
import type { RedObject } from '../cr2w/red-object.js';
import { FormatError } from '../errors.js';
import { MAX_JOINTS } from './joint-lists.js';
import type { Mesh } from './mesh.js';
import { chunksOf } from './render-blob.js';
import { isReadable, readVertexLayout, STREAMS } from './vertex-layout.js';

/** Parameters that hold their own baked copy of the geometry, which an edit would leave stale. */
const BAKED_PARAMETERS: readonly (readonly [RegExp, string])[] = [
  [/Cloth/, 'cloth simulation'],
  [/Physics|Collision|Occluder/, 'collision shapes'],
  [/Destruction|Deformable/, 'destruction data'],
  [/Topology|SpeedTree/, 'data'],
];

function refuse(root: RedObject, reason: string): never {
  throw new FormatError('unsupported', reason, { file: root.decoder.reader.file });
}

/** Refuses a mesh that holds something which an edit cannot keep true. */
export function assertEditable(root: RedObject): void {
  for (const { className } of root.objects('parameters')) {
    const what = BAKED_PARAMETERS.find(([pattern]) => pattern.test(className))?.[1];
    if (what) refuse(root, `it has ${what} (${className}) baked from its present shape`);
  }
  const chunks = chunksOf(root.object('renderResourceBlob'));
  if (!chunks.length) refuse(root, 'it holds no geometry');
  for (const element of chunks.flatMap((chunk) => readVertexLayout(chunk, Infinity))) {
    const { usage, type, stream } = element;
    if (usage.startsWith('PS_Vehicle')) refuse(root, "it has a vehicle's damage data");
    const isFloatPosition = usage === 'PS_Position' && type !== 'PT_Short4N';
    if (isFloatPosition || !isReadable(element) || stream >= STREAMS) {
      refuse(root, `its ${usage} data is stored as ${type}, which cannot be written`);
    }
  }
}

/** Refuses an edit that the file cannot hold. */
export function assertSameTopology(root: RedObject, before: Mesh, after: Mesh): void {
  const { chunks, jointNames, inverseBindMatrices } = after;
  if (chunks.length !== before.chunks.length) refuse(root, 'an edit cannot add or remove a chunk');
  if (jointNames.length > MAX_JOINTS) {
    refuse(root, `it would have ${jointNames.length} joints, and a mesh holds ${MAX_JOINTS}`);
  }
  if (inverseBindMatrices.length !== jointNames.length * 16) {
    refuse(root, 'each joint needs one bind matrix');
  }
  const hasSupport = chunks.some(({ garment }) => garment?.offsets);
  chunks.forEach(({ positions, normals, tangents, indices, skin, garment }, i) => {
    const count = before.chunks[i].positions.length / 3;
    const attributes = [
      [positions, 3],
      [normals, 3],
      [tangents, 4],
      [skin?.joints, skin?.influences ?? 0],
      [skin?.weights, skin?.influences ?? 0],
      [garment?.offsets, 3],
      [garment?.weights, 1],
      [garment?.caps, 1],
    ] as const;
    for (const [values, size] of attributes) {
      if (!values) continue;
      if (values.length !== count * size)
        refuse(root, `chunk ${i} must keep its ${count} vertices`);
      for (let at = 0; at < values.length; at++) {
        if (!Number.isFinite(values[at]))
          refuse(root, `chunk ${i} has a number that is not finite`);
      }
    }
    if (!equalArrays(indices, before.chunks[i].indices)) {
      refuse(root, `chunk ${i} must keep its triangles`);
    }
    if (skin?.joints.some((joint) => joint >= jointNames.length)) {
      refuse(root, `chunk ${i} names a joint that the mesh lacks`);
    }
    if (hasSupport && !skin && !before.chunks[i].garment?.offsets) {
      refuse(root, `chunk ${i} has no skin weights, which garment support needs`);
    }
  });
}
