import { bytesOf, copyAs, equalArrays } from '../bytes/typed-copy.js';
import type { Cr2wEditor } from '../cr2w/edit-cr2w.js';
import { node, type RedNode, setProperty, StoredBuffer } from '../cr2w/red-node.js';
import type { RedObject } from '../cr2w/red-object.js';
import type { MeshChunk } from './mesh.js';
import { GARMENT, GARMENT_SUPPORT, parameter } from './parameters.js';
import { cappedVertices, garmentBuffers, garmentChunkNode } from './write-garment.js';

/** Within this, a stored float is the finer form of the same quantised or half-float number. */
const SAME_METRES = { vertices: 2.5e-5, morphOffsets: 1.3e-4 };

/** `fresh`, but with the stored numbers wherever the edit left them as they were. */
function keepUnchanged(
  stored: Uint8Array,
  before: Float32Array | undefined,
  fresh: Uint8Array,
  tolerance: number,
): Uint8Array {
  if (stored.length !== fresh.length || !before) return fresh;
  const [old, next] = [copyAs(Float32Array, stored), copyAs(Float32Array, fresh)];
  for (let i = 0; i < next.length; i++) {
    if (next[i] === before[i] && Math.abs(old[i] - next[i]) < tolerance) next[i] = old[i];
  }
  return bytesOf(next);
}

function editEntry(
  editor: Cr2wEditor,
  entry: RedObject | undefined,
  before: MeshChunk,
  after: MeshChunk,
): RedNode {
  const fresh = garmentBuffers(after);
  if (entry?.number('numVertices') !== after.positions.length / 3) {
    const buffers = Object.entries(fresh).map(([name, bytes]) => [
      name,
      ['DataBuffer', new StoredBuffer(bytes)],
    ]);
    return garmentChunkNode(after, Object.fromEntries(buffers));
  }
  const decoded = { vertices: before.positions, morphOffsets: before.garment?.offsets };
  for (const name of ['vertices', 'morphOffsets'] as const) {
    const bytes = keepUnchanged(entry.buffer(name), decoded[name], fresh[name], SAME_METRES[name]);
    editor.setBuffer(entry, name, bytes);
  }
  // The game's own entries hold the same triangles in another order.
  if (entry.buffer('indices').length !== fresh.indices.length) {
    editor.setBuffer(entry, 'indices', fresh.indices);
  }
  editor.setBuffer(entry, 'garmentFlags', fresh.garmentFlags);
  const edited = editor.nodeOf(entry);
  if (entry.number('lodMask') !== after.lodMask) {
    setProperty(edited, 'lodMask', ['Uint8', after.lodMask], 'vertices');
  }
  return edited;
}

/** Brings the two garment parameters into line with `after`, adding or removing them. */
export function editGarmentParameters(
  editor: Cr2wEditor,
  root: RedObject,
  before: readonly MeshChunk[],
  after: readonly MeshChunk[],
): void {
  const [support, garment] = [parameter(root, GARMENT_SUPPORT), parameter(root, GARMENT)];
  const setParameters = (nodes: RedNode[]): void =>
    setProperty(
      editor.nodeOf(root),
      'parameters',
      nodes.length ? ['array:handle:meshMeshParameter', nodes] : undefined,
      'boundingBox',
    );
  const stored = root.objects('parameters');
  if (!after.some((chunk) => chunk.garment)) {
    if (!before.some((chunk) => chunk.garment)) return;
    const others = stored.filter((one) => one !== support && one !== garment);
    return setParameters(others.map((one) => editor.nodeOf(one)));
  }

  // A mesh that has only one of the two gains the other only with new paint.
  const isNew =
    !(support ?? garment) ||
    after.some(
      (chunk, i) =>
        !equalArrays(chunk.garment?.weights, before[i].garment?.weights) ||
        !equalArrays(chunk.garment?.caps, before[i].garment?.caps),
    );
  const nodes = stored.map((one) => editor.nodeOf(one));
  const nodeFor = (found: RedObject | undefined, blank: RedNode): RedNode => {
    if (found) return editor.nodeOf(found);
    nodes.push(blank);
    setParameters(nodes);
    return blank;
  };
  if (support || isNew) {
    const lists = ['array:array:Uint32', after.map(cappedVertices)] as const;
    const blank = node(GARMENT_SUPPORT, { customMorph: ['Bool', true] });
    setProperty(nodeFor(support, blank), 'chunkCapVertices', lists, 'customMorph');
  }
  if (garment || isNew) {
    const entries = garment?.objects('chunks') ?? [];
    nodeFor(garment, node(GARMENT)).properties.chunks = [
      'array:garmentMeshParamGarmentChunkData',
      after.map((chunk, i) => editEntry(editor, entries[i], before[i], chunk)),
    ];
  }
}
