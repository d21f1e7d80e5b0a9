import { bytesOf } from '../bytes/typed-copy.js';
import { node, type RedNode } from '../cr2w/red-node.js';
import type { MeshChunk } from './mesh.js';
import { GARMENT_FLAG_BYTES } from './parameters.js';
import { storedIndices } from './write-blob.js';

export type GarmentBuffers = Record<
  'vertices' | 'indices' | 'morphOffsets' | 'garmentFlags',
  Uint8Array
>;

/** The buffers of a chunk's entry in `garmentMeshParamGarment`; zeros for what the chunk lacks. */
export function garmentBuffers(chunk: MeshChunk): GarmentBuffers {
  const { positions, garment } = chunk;
  const flags = new Uint8Array((positions.length / 3) * GARMENT_FLAG_BYTES);
  garment?.weights?.forEach((weight, i) => (flags[i * GARMENT_FLAG_BYTES] = weight));
  garment?.caps?.forEach((cap, i) => (flags[i * GARMENT_FLAG_BYTES + 1] = cap));
  return {
    vertices: bytesOf(positions),
    indices: bytesOf(storedIndices(chunk)),
    morphOffsets: bytesOf(garment?.offsets ?? new Float32Array(positions.length)),
    garmentFlags: flags,
  };
}

export const garmentChunkNode = (
  { positions, lodMask }: MeshChunk,
  buffers: RedNode['properties'],
): RedNode =>
  node('garmentMeshParamGarmentChunkData', {
    numVertices: ['Uint32', positions.length / 3],
    lodMask: ['Uint8', lodMask],
    ...buffers,
  });

export function cappedVertices({ garment }: MeshChunk): number[] {
  const vertices: number[] = [];
  garment?.caps?.forEach((cap, vertex) => cap && vertices.push(vertex));
  return vertices;
}
