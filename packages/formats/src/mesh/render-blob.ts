import { copyAs } from '../bytes/typed-copy.js';
import { toVec3 } from '../cr2w/maths.js';
import type { RedObject } from '../cr2w/red-object.js';
import type { ChunkSkin, MeshChunk } from './mesh.js';
import { flipWinding, largest, normalizeSkin, vertexNormals } from './repair.js';
import { isReadable, readVertexLayout, type VertexElement } from './vertex-layout.js';
import {
  type Quantization,
  readByteQuads,
  readDirections,
  readFloats,
  readPositions,
} from './vertex-streams.js';

/** Chunks may share streams, but not so often that a small file decodes to a huge one. */
const MAX_STREAM_REUSE = 16;
/** A chunk mask has bits for only 64. */
const MAX_CHUNKS = 1024;
/** Over four million vertices with their triangles, where a body has a few tens of thousands. */
const MAX_GEOMETRY_BYTES = 96 * 2 ** 20;

/** What a chunk's header says, with no buffer read. */
export interface ChunkInfo extends Pick<MeshChunk, 'lodMask' | 'renderInScene' | 'twoSided'> {
  readonly vertexCount: number;
  readonly triangleCount: number;
  readonly renderInShadows: boolean;
}

export function chunksOf(blob?: RedObject): readonly RedObject[] {
  const chunks = blob?.struct('header').objects('renderChunkInfos') ?? [];
  if (chunks.length > MAX_CHUNKS)
    blob?.fail(`its ${chunks.length} chunks are over the limit of ${MAX_CHUNKS}`, 'limit');
  return chunks;
}

function toChunkInfo(chunk: RedObject): ChunkInfo {
  const flags = chunk.flags('renderMask');
  const [vertexCount, indexCount] = [chunk.number('numVertices'), chunk.number('numIndices')];
  if (vertexCount !== vertexCount >>> 0 || indexCount !== indexCount >>> 0) {
    chunk.fail("a chunk's size is not a count");
  }
  return {
    vertexCount,
    triangleCount: Math.floor(indexCount / 3),
    lodMask: chunk.number('lodMask'),
    renderInScene: flags.includes('MCF_RenderInScene'),
    renderInShadows: flags.includes('MCF_RenderInShadows'),
    twoSided: flags.includes('MCF_IsTwoSided'),
  };
}

export const listChunks = (blob?: RedObject): ChunkInfo[] => chunksOf(blob).map(toChunkInfo);

/** For each chunk, the attributes that it has and that decoding leaves out. */
export const unreadableUsages = (blob?: RedObject): string[][] =>
  chunksOf(blob).map((chunk) => {
    const elements = readVertexLayout(chunk, Infinity);
    const count = (usage: string): number => elements.filter((e) => e.usage === usage).length;
    const usages = elements.filter((element) => !isReadable(element)).map(({ usage }) => usage);
    const sets = count('PS_SkinIndices');
    return sets === count('PS_SkinWeights') && sets <= 2 ? usages : [...usages, 'PS_SkinWeights'];
  });

function readIndices(
  chunk: RedObject,
  info: ChunkInfo,
  buffer: Uint8Array,
  base: number,
): Uint16Array | Uint32Array {
  const place = chunk.struct('chunkIndices');
  const wide = place.string('pe') === 'IBCT_IndexUInt';
  const start = base + place.number('teOffset');
  const length = info.triangleCount * 3 * (wide ? 4 : 2);
  const bytes = buffer.subarray(start, start + length);
  if (start < 0 || bytes.length !== length)
    chunk.fail("a chunk's indices lie outside the render buffer");
  const indices = wide ? copyAs(Uint32Array, bytes) : copyAs(Uint16Array, bytes);
  if (largest(indices) >= info.vertexCount)
    chunk.fail('a triangle names a vertex that its chunk lacks');
  return flipWinding(indices);
}

function readSkin(
  view: DataView,
  elements: readonly VertexElement[],
  count: number,
): ChunkSkin | undefined {
  const sets = (usage: string): VertexElement[] =>
    elements.filter((element) => element.usage === usage).slice(0, 2);
  const [joints, weights] = [sets('PS_SkinIndices'), sets('PS_SkinWeights')];
  if (!joints.length || joints.length !== weights.length) return undefined;
  const influences = joints.length === 2 ? 8 : 4;
  return normalizeSkin({
    influences,
    joints: readByteQuads(view, joints, new Uint16Array(count * influences)),
    weights: readByteQuads(view, weights, new Float32Array(count * influences)),
  });
}

function decodeChunk(
  chunk: RedObject,
  buffer: Uint8Array,
  indexBase: number,
  quantization: Quantization,
): MeshChunk {
  const info = toChunkInfo(chunk);
  const { vertexCount: count, lodMask, renderInScene, twoSided } = info;
  const view = new DataView(buffer.buffer, buffer.byteOffset, buffer.length);
  const elements = readVertexLayout(chunk, buffer.length).filter(isReadable);
  const find = (usage: string, index = 0): VertexElement | undefined =>
    elements.find((element) => element.usage === usage && element.usageIndex === index);
  const uvSet = (index: number): Float32Array | undefined => {
    const element = find('PS_TexCoord', index);
    return element && readFloats(view, element, count, 2);
  };

  const position =
    find('PS_Position') ?? chunk.fail('a chunk has no positions that can be read', 'unsupported');
  const positions =
    position.type === 'PT_Short4N'
      ? readPositions(view, position, count, quantization)
      : readFloats(view, position, count, 3);
  const indices = readIndices(chunk, info, buffer, indexBase);
  const normal = find('PS_Normal');
  const tangent = find('PS_Tangent');
  const color = find('PS_Color');
  const offset = find('PS_ExtraData');
  return {
    positions,
    normals: normal ? readDirections(view, normal, count, 3) : vertexNormals(positions, indices),
    tangents: tangent && readDirections(view, tangent, count, 4),
    uvs: uvSet(0),
    uvs1: uvSet(1),
    colors: color && readByteQuads(view, [color], new Uint8Array(count * 4)),
    indices,
    skin: readSkin(view, elements, count),
    garment: offset && { offsets: readFloats(view, offset, count, 3) },
    morphs: [],
    lodMask,
    renderInScene,
    twoSided,
  };
}

export function readQuantization(header: RedObject): Quantization {
  const scale = toVec3(header.struct('quantizationScale'));
  const offset = toVec3(header.struct('quantizationOffset'));
  if (![...scale, ...offset].every(Number.isFinite))
    header.fail('its bounds are not finite numbers');
  return { scale, offset };
}

/** The chunks of a `rendRenderMeshBlob`, with the garment offsets of its vertex stream. */
export function decodeChunks(blob?: RedObject): MeshChunk[] {
  const chunks = chunksOf(blob);
  if (!blob || !chunks.length) return [];
  const header = blob.struct('header');
  const leastBytes = listChunks(blob).reduce(
    (sum, c) => sum + c.vertexCount * 8 + c.triangleCount * 6,
    0,
  );
  if (leastBytes > MAX_GEOMETRY_BYTES)
    blob.fail('its positions and triangles are over the limit of 96 MiB', 'limit');
  const buffer = blob.buffer('renderBuffer');
  if (leastBytes > buffer.length * MAX_STREAM_REUSE)
    blob.fail('its chunks are larger than its render buffer');
  const quantization = readQuantization(header);
  return chunks.map((chunk) =>
    decodeChunk(chunk, buffer, header.number('indexBufferOffset'), quantization),
  );
}
