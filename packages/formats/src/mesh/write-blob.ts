import { ByteWriter } from '../bytes/byte-writer.js';
import { toHalfFloat } from '../bytes/half.js';
import { node, type RedNode, vector4Node } from '../cr2w/red-node.js';
import { FormatError } from '../errors.js';
import type { MeshChunk } from './mesh.js';
import { flipWinding } from './repair.js';
import { elementBytes } from './vertex-layout.js';
import { SHORT_MAX, TEN_BITS } from './vertex-streams.js';

const STREAMS = 5;
const STREAM_ALIGNMENT = 16;
const MAX_VERTICES = 0xffff;

interface Element {
  readonly stream: number;
  readonly usage: string;
  readonly type: string;
  readonly usageIndex?: number;
  write(out: ByteWriter, vertex: number): void;
}

/** The least and the span of each axis over some xyz lists. */
export function extentOf(lists: readonly Float32Array[]): { least: number[]; span: number[] } {
  const least = [Infinity, Infinity, Infinity];
  const most = [-Infinity, -Infinity, -Infinity];
  for (const list of lists) {
    for (let i = 0; i < list.length; i++) {
      least[i % 3] = Math.min(least[i % 3], list[i]);
      most[i % 3] = Math.max(most[i % 3], list[i]);
    }
  }
  return {
    least: least.map((value) => (Number.isFinite(value) ? value : 0)),
    span: most.map((value, axis) => Math.max(value - least[axis], 1e-6)),
  };
}

/** Three 10-bit fields from fractions between 0 and 1. */
export function packFields(fraction: (axis: number) => number): number {
  let word = 0;
  for (let axis = 0; axis < 3; axis++) {
    word |= Math.round(Math.min(Math.max(fraction(axis), 0), 1) * TEN_BITS) << (axis * 10);
  }
  return word;
}

function elementsOf(chunk: MeshChunk, centre: number[], scale: number[]): Element[] {
  const { positions, normals, tangents, uvs, uvs1, colors, skin, garment } = chunk;
  const elements: Element[] = [];
  const add = (
    stream: number,
    usage: string,
    type: string,
    write: Element['write'],
    usageIndex?: number,
  ): void =>
    void elements.push({ stream, usage: `PS_${usage}`, type: `PT_${type}`, write, usageIndex });
  const quad =
    (value: (vertex: number, k: number) => number): Element['write'] =>
    (out, vertex) => {
      for (let k = 0; k < 4; k++) out.u8(value(vertex, k));
    };
  const halves =
    (values: Float32Array, size: number): Element['write'] =>
    (out, vertex) => {
      for (let k = 0; k < size; k++) out.u16(toHalfFloat(values[vertex * size + k]));
      if (size === 3) out.u16(0);
    };
  const direction =
    (values: Float32Array, size: number): Element['write'] =>
    (out, vertex) => {
      const sign = size === 4 && values[vertex * 4 + 3] < 0 ? 3 << 30 : 0;
      out.u32(packFields((axis) => (values[vertex * size + axis] + 1) / 2) | sign);
    };

  add(0, 'Position', 'Short4N', (out, vertex) => {
    for (let k = 0; k < 3; k++)
      out.u16(Math.round(((positions[vertex * 3 + k] - centre[k]) / scale[k]) * SHORT_MAX));
    out.u16(SHORT_MAX);
  });
  if (skin) {
    const { influences, joints, weights } = skin;
    const sets = influences === 8 ? [0, 1] : [0];
    for (const set of sets)
      add(
        0,
        'SkinIndices',
        'UByte4',
        quad((v, k) => joints[v * influences + set * 4 + k]),
        set,
      );
    for (const set of sets)
      add(
        0,
        'SkinWeights',
        'UByte4N',
        quad((v, k) => Math.round(weights[v * influences + set * 4 + k] * 255)),
        set,
      );
  }
  if (garment?.offsets) add(0, 'ExtraData', 'Float16_4', halves(garment.offsets, 3));
  if (uvs) add(1, 'TexCoord', 'Float16_2', halves(uvs, 2));
  add(2, 'Normal', 'Dec4', direction(normals, 3));
  if (tangents) add(2, 'Tangent', 'Dec4', direction(tangents, 4));
  if (colors)
    add(
      3,
      'Color',
      'Color',
      quad((v, k) => colors[v * 4 + k]),
    );
  if (uvs1) add(3, 'TexCoord', 'Float16_2', halves(uvs1, 2), 1);
  return elements;
}

function writeVertices(out: ByteWriter, count: number, elements: readonly Element[]): RedNode {
  const byteOffsets: number[] = [];
  const strides: number[] = [];
  for (let stream = 0; stream < STREAMS; stream++) {
    const own = elements.filter((element) => element.stream === stream);
    byteOffsets.push(out.align(STREAM_ALIGNMENT).length);
    strides.push(own.reduce((sum, { type }) => sum + elementBytes(type), 0));
    for (let vertex = 0; vertex < count; vertex++)
      for (const element of own) element.write(out, vertex);
  }
  const described = elements.map(({ type, usage, usageIndex, stream }) =>
    node('GpuWrapApiVertexPackingPackingElement', {
      type: ['GpuWrapApiVertexPackingePackingType', type],
      usage: ['GpuWrapApiVertexPackingePackingUsage', usage],
      usageIndex: ['Uint8', usageIndex],
      streamIndex: ['Uint8', stream],
    }),
  );
  return node('rendVertexBufferChunk', {
    vertexLayout: node('GpuWrapApiVertexLayoutDesc', {
      elements: ['static:32,GpuWrapApiVertexPackingPackingElement', described],
      slotStrides: ['static:8,Uint8', strides],
    }),
    byteOffsets: ['static:5,Uint32', byteOffsets],
  });
}

/** A `rendRenderMeshBlob`. */
export function blobNode(chunks: readonly MeshChunk[]): RedNode {
  const { least, span } = extentOf(chunks.map(({ positions }) => positions));
  const scale = span.map((size) => Math.fround(size / 2));
  const centre = least.map((value, axis) => Math.fround(value + scale[axis]));
  const buffer = new ByteWriter();
  const indices = new ByteWriter();
  const infos = chunks.map((chunk) => {
    const count = chunk.positions.length / 3;
    if (count > MAX_VERTICES)
      throw new FormatError(
        'limit',
        `a chunk holds at most ${MAX_VERTICES} vertices, not ${count}`,
      );
    const teOffset = indices.length;
    indices.bytes(flipWinding(Uint16Array.from(chunk.indices)));
    const flags = [
      chunk.renderInScene && 'MCF_RenderInScene',
      'MCF_RenderInShadows',
      chunk.twoSided && 'MCF_IsTwoSided',
    ];
    return node('rendChunk', {
      chunkVertices: writeVertices(buffer, count, elementsOf(chunk, centre, scale)),
      chunkIndices: node('rendIndexBufferChunk', {
        pe: ['GpuWrapApieIndexBufferChunkType', 'IBCT_IndexUShort'],
        teOffset: ['Uint32', teOffset],
      }),
      numVertices: ['Uint16', count],
      numIndices: ['Uint32', chunk.indices.length],
      renderMask: ['EMeshChunkFlags', flags.filter((flag) => flag !== false)],
      lodMask: ['Uint8', chunk.lodMask],
    });
  });
  const vertexBytes = buffer.align(STREAM_ALIGNMENT).length;
  return node('rendRenderMeshBlob', {
    header: node('rendRenderMeshBlobHeader', {
      version: ['Uint32', 20],
      renderChunkInfos: ['array:rendChunk', infos],
      quantizationScale: vector4Node(scale),
      quantizationOffset: vector4Node(centre),
      vertexBufferSize: ['Uint32', vertexBytes],
      indexBufferSize: ['Uint32', indices.length],
      indexBufferOffset: ['Uint32', vertexBytes],
    }),
    renderBuffer: ['DataBuffer', buffer.bytes(indices.finish()).finish()],
  });
}
