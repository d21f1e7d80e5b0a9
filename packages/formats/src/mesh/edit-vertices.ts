import { ByteWriter } from '../bytes/byte-writer.js';
import { equalArrays } from '../bytes/typed-copy.js';
import type { Cr2wEditor } from '../cr2w/edit-cr2w.js';
import { node, setProperty } from '../cr2w/red-node.js';
import type { RedObject } from '../cr2w/red-object.js';
import { quantizationProperties } from './bounds.js';
import type { MeshChunk } from './mesh.js';
import {
  type Column,
  directionColumn,
  offsetColumn,
  positionColumn,
  readColumn,
  skinColumns,
} from './vertex-columns.js';
import { readVertexLayout, STREAM_ALIGNMENT } from './vertex-layout.js';
import type { Quantization } from './vertex-streams.js';
import { describeLayout, writeStreams } from './write-streams.js';

/** Where the game's own meshes start their indices. */
const COOKED_ALIGNMENT = 1024;

export const hasSameSkin = ({ skin: a }: MeshChunk, { skin: b }: MeshChunk): boolean =>
  equalArrays(a?.joints, b?.joints) && equalArrays(a?.weights, b?.weights);

/** The stored column, with new words only for the directions that turned. */
function turned(stored: Column, before: Float32Array, after: Float32Array): Column {
  if (equalArrays(before, after)) return stored;
  const fresh = directionColumn(stored.usage as 'PS_Normal' | 'PS_Tangent', after);
  const [old, words] = [stored, fresh].map(({ bytes }) => new Uint32Array(bytes.buffer));
  const size = after.length / words.length;
  for (let vertex = 0; vertex < words.length; vertex++) {
    let isSame = true;
    for (let at = vertex * size; at < (vertex + 1) * size; at++)
      isSame &&= before[at] === after[at];
    if (isSame) words[vertex] = old[vertex];
  }
  return fresh;
}

function editColumns(
  stored: readonly Column[],
  before: MeshChunk,
  after: MeshChunk,
  quantization: Quantization | undefined,
): Column[] {
  const offsets = after.garment?.offsets;
  const isSkinKept = hasSameSkin(before, after);
  const columns = stored.flatMap((column) => {
    switch (column.usage) {
      case 'PS_Position':
        return [
          quantization ? positionColumn(after.positions, quantization) : column,
          ...(after.skin && !isSkinKept ? skinColumns(after.skin) : []),
        ];
      case 'PS_SkinIndices':
      case 'PS_SkinWeights':
        return isSkinKept ? column : [];
      case 'PS_Normal':
        return turned(column, before.normals, after.normals);
      case 'PS_Tangent':
        return before.tangents && after.tangents
          ? turned(column, before.tangents, after.tangents)
          : column;
      case 'PS_ExtraData':
        if (equalArrays(before.garment?.offsets, offsets)) return column;
        return offsets ? offsetColumn(offsets) : [];
      default:
        return column;
    }
  });
  const lacksOffsets = !columns.some(({ usage }) => usage === 'PS_ExtraData');
  return offsets && lacksOffsets ? [...columns, offsetColumn(offsets)] : columns;
}

const layoutKey = (columns: readonly Column[]): string =>
  columns.map(({ usage, type }) => `${usage} ${type}`).join();

/**
 * Lays a blob's vertex streams out again with the attributes of `after`. The index bytes stay.
 * With no `quantization`, the positions stay too.
 */
export function editVertices(
  editor: Cr2wEditor,
  blob: RedObject,
  before: readonly MeshChunk[],
  after: readonly MeshChunk[],
  quantization: Quantization | undefined,
): void {
  const header = blob.struct('header');
  const buffer = blob.buffer('renderBuffer');
  const out = new ByteWriter();
  header.objects('renderChunkInfos').forEach((chunk, i) => {
    const stored = readVertexLayout(chunk, buffer.length).map((element) =>
      readColumn(buffer, element, chunk.number('numVertices')),
    );
    const columns = editColumns(stored, before[i], after[i], quantization);
    const vertices = editor.nodeOf(chunk.struct('chunkVertices'));
    vertices.properties.byteOffsets = writeStreams(out, columns);
    if (layoutKey(columns) === layoutKey(stored)) return;
    const { vertexLayout, vertexFactory } = describeLayout(columns);
    vertices.properties.vertexLayout = vertexLayout;
    setProperty(editor.nodeOf(chunk), 'vertexFactory', vertexFactory, 'renderMask');
  });

  const vertexBytes = out.length;
  const indexStart = header.number('indexBufferOffset');
  out.align(indexStart % COOKED_ALIGNMENT ? STREAM_ALIGNMENT : COOKED_ALIGNMENT);
  Object.assign(editor.nodeOf(header).properties, {
    // Both are derived from the old vertices, and a stale micromap can crash ray tracing.
    opacityMicromaps: undefined,
    topology: ['array:rendTopologyData', after.map(() => node('rendTopologyData'))],
    ...(quantization && quantizationProperties(quantization)),
    vertexBufferSize: ['Uint32', vertexBytes],
    indexBufferOffset: ['Uint32', out.length],
  });
  editor.setBuffer(blob, 'renderBuffer', out.bytes(buffer.subarray(indexStart)).finish());
}
