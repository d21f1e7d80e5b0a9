import { equalArrays } from '../bytes/typed-copy.js';
import { Cr2wEditor } from '../cr2w/edit-cr2w.js';
import { type Cr2wFile, readCr2w } from '../cr2w/read-cr2w.js';
import { setProperty } from '../cr2w/red-node.js';
import type { RedObject } from '../cr2w/red-object.js';
import type { ReadOptions } from '../read-options.js';
import { assertSound } from '../verify/verify-file.js';
import { hasPlacedJoints } from '../verify/verify-mesh.js';
import { boxNode, quantizationOf } from './bounds.js';
import { decodeMesh } from './decode-mesh.js';
import { editGarmentParameters } from './edit-garment.js';
import { assertEditable, assertSameTopology } from './edit-limits.js';
import { editVertices, hasSameSkin } from './edit-vertices.js';
import { jointLists } from './joint-lists.js';
import { toGeometryFile } from './mesh-file.js';
import type { Mesh, MeshChunk } from './mesh.js';
import { readQuantization } from './render-blob.js';

/** A `.mesh` that is open for editing. */
export interface EditableMesh {
  readonly mesh: Mesh;
  /**
   * The file with the positions, normals, tangents, skin, garment support and joints of `edited`,
   * and all else as it was. The result has been read back and verified. It can be called again.
   */
  write(edited: Mesh): Uint8Array;
}

const hasSameVertices = (a: MeshChunk, b: MeshChunk): boolean =>
  (['positions', 'normals', 'tangents'] as const).every((name) => equalArrays(a[name], b[name])) &&
  (['offsets', 'weights', 'caps'] as const).every((name) =>
    equalArrays(a.garment?.[name], b.garment?.[name]),
  ) &&
  hasSameSkin(a, b);

/** The game wants garment offsets on every chunk or on none. */
function withOffsetsThroughout(chunks: readonly MeshChunk[]): readonly MeshChunk[] {
  if (!chunks.some(({ garment }) => garment?.offsets)) return chunks;
  return chunks.map((chunk) => {
    const offsets = chunk.garment?.offsets ?? new Float32Array(chunk.positions.length);
    return { ...chunk, garment: { ...chunk.garment, offsets } };
  });
}

const hasSameJoints = (a: Mesh, b: Mesh): boolean =>
  equalArrays(a.jointNames, b.jointNames) &&
  equalArrays(a.inverseBindMatrices, b.inverseBindMatrices);

/** Rewrites each per-joint list that the edit outdates, or that was wrong already. */
function editJoints(
  editor: Cr2wEditor,
  root: RedObject,
  [before, after]: readonly [Mesh, Mesh],
  hasMoved: boolean,
): void {
  const header = root.struct('renderResourceBlob').struct('header');
  const isRebound = !hasSameJoints(before, after);
  const isReskinned = isRebound || after.chunks.some((c, i) => !hasSameSkin(before.chunks[i], c));
  const { bonePositions, ...lists } = jointLists(after);
  const isOutdated = {
    boneNames: isRebound,
    boneRigMatrices: isRebound,
    boneVertexEpsilons: isReskinned || hasMoved,
    lodBoneMask: isReskinned,
  };
  for (const [name, outdated] of Object.entries(isOutdated)) {
    if (outdated || root.list(name).length !== after.jointNames.length) {
      setProperty(editor.nodeOf(root), name, lists[name], 'castGlobalShadowsCachedInCook');
    }
  }
  if (isRebound || !hasPlacedJoints(header, before)) {
    setProperty(editor.nodeOf(header), 'bonePositions', bonePositions, 'renderLODs');
  }
}

function writeEdit(file: Cr2wFile, before: Mesh, edited: Mesh, options: ReadOptions): Uint8Array {
  const { root } = file;
  assertSameTopology(root, before, edited);
  const editor = new Cr2wEditor(file);
  const isChanged =
    !hasSameJoints(before, edited) ||
    edited.chunks.some((chunk, i) => !hasSameVertices(before.chunks[i], chunk));
  if (isChanged) {
    const chunks = withOffsetsThroughout(edited.chunks);
    const blob = root.struct('renderResourceBlob');
    const positions = chunks.map((chunk) => chunk.positions);
    const hasMoved = positions.some((list, i) => !equalArrays(list, before.chunks[i].positions));
    const previous = readQuantization(blob.struct('header'));
    const quantization = hasMoved ? quantizationOf(positions, previous) : undefined;
    if (quantization) editor.nodeOf(root).properties.boundingBox = boxNode(quantization);
    editVertices(editor, blob, before.chunks, chunks, quantization);
    editGarmentParameters(editor, root, before.chunks, chunks);
    editJoints(editor, root, [before, edited], hasMoved);
  }
  const bytes = editor.finish();
  assertSound(bytes, { ...options, strict: isChanged });
  return bytes;
}

/**
 * Opens a `.mesh` for editing. One that cannot be edited safely, as with cloth simulation, throws
 * a `FormatError` with the code `unsupported`.
 *
 * @example
 * const { mesh, write } = editMesh(bytes, { decompress });
 * const stripped = write({ ...mesh, chunks: mesh.chunks.map(({ garment, ...chunk }) => chunk) });
 */
export function editMesh(bytes: Uint8Array, options: ReadOptions = {}): EditableMesh {
  const file = readCr2w(bytes, options, 'CMesh');
  file.assertComplete();
  assertEditable(file.root);
  const mesh = decodeMesh(toGeometryFile(file.root, options));
  return { mesh, write: (edited) => writeEdit(file, mesh, edited, options) };
}
