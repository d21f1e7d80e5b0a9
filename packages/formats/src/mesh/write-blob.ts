import { ByteWriter } from '../bytes/byte-writer.js';
import { BUFFER_FLAGS } from '../cr2w/layout.js';
import { node, type RedNode, type RedProperty, StoredBuffer } from '../cr2w/red-node.js';
import { FormatError } from '../errors.js';
import { quantizationOf, quantizationProperties } from './bounds.js';
import type { MeshChunk } from './mesh.js';
import { flipWinding } from './repair.js';
import { columnsOf } from './vertex-columns.js';
import { STREAM_ALIGNMENT } from './vertex-layout.js';
import { describeLayout, writeStreams } from './write-streams.js';

const MAX_VERTICES = 0xffff;
/** Between the distances at which the game's garments change their level of detail. */
const LOD_STEP_METRES = 3;

/** The distance from which each level of detail is drawn. */
export function lodDistances(chunks: readonly MeshChunk[]): RedProperty {
  const levels = 32 - Math.clz32(chunks.reduce((mask, { lodMask }) => mask | lodMask, 1));
  return ['array:Float', Array.from({ length: levels }, (_, level) => level * LOD_STEP_METRES)];
}

/** A chunk's triangles as the game stores them. */
export const storedIndices = ({ indices }: MeshChunk): Uint16Array =>
  flipWinding(new Uint16Array(indices));

/** A `rendRenderMeshBlob`. */
export function blobNode(
  chunks: readonly MeshChunk[],
  quantization = quantizationOf(chunks.map(({ positions }) => positions)),
  bonePositions?: RedProperty,
): RedNode {
  const buffer = new ByteWriter();
  const indices = new ByteWriter();
  const infos = chunks.map((chunk) => {
    const count = chunk.positions.length / 3;
    if (count > MAX_VERTICES) {
      const reason = `a chunk holds at most ${MAX_VERTICES} vertices, not ${count}`;
      throw new FormatError('limit', reason);
    }
    const teOffset = indices.length;
    indices.bytes(storedIndices(chunk));
    const flags = [
      chunk.renderInScene && 'MCF_RenderInScene',
      'MCF_RenderInShadows',
      chunk.twoSided && 'MCF_IsTwoSided',
    ];
    const columns = columnsOf(chunk, quantization);
    const { vertexLayout, vertexFactory } = describeLayout(columns);
    return node('rendChunk', {
      chunkVertices: node('rendVertexBufferChunk', {
        vertexLayout,
        byteOffsets: writeStreams(buffer, columns),
      }),
      chunkIndices: node('rendIndexBufferChunk', {
        pe: ['GpuWrapApieIndexBufferChunkType', 'IBCT_IndexUShort'],
        teOffset: ['Uint32', teOffset],
      }),
      numVertices: ['Uint16', count],
      numIndices: ['Uint32', chunk.indices.length],
      vertexFactory,
      renderMask: ['EMeshChunkFlags', flags.filter((flag) => flag !== false)],
      lodMask: ['Uint8', chunk.lodMask],
    });
  });
  const vertexBytes = buffer.align(STREAM_ALIGNMENT).length;
  const renderBuffer = buffer.bytes(indices.finish()).finish();
  return node('rendRenderMeshBlob', {
    header: node('rendRenderMeshBlobHeader', {
      version: ['Uint32', 20],
      dataProcessing: ['Uint32', 1],
      bonePositions,
      renderLODs: lodDistances(chunks),
      renderChunkInfos: ['array:rendChunk', infos],
      topology: ['array:rendTopologyData', chunks.map(() => node('rendTopologyData'))],
      ...quantizationProperties(quantization),
      vertexBufferSize: ['Uint32', vertexBytes],
      indexBufferSize: ['Uint32', indices.length],
      indexBufferOffset: ['Uint32', vertexBytes],
    }),
    renderBuffer: ['DataBuffer', new StoredBuffer(renderBuffer, BUFFER_FLAGS.render)],
  });
}
