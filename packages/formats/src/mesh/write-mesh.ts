import { ByteWriter } from '../bytes/byte-writer.js';
import { fnv1a64 } from '../bytes/hash.js';
import { bytesOf } from '../bytes/typed-copy.js';
import { node, type RedNode, vector3Node } from '../cr2w/red-node.js';
import { writeCr2w } from '../cr2w/write-cr2w.js';
import type { MaterialInstance } from '../material/material.js';
import { writeMaterial } from '../material/write-material.js';
import { boxNode, quantizationOf } from './bounds.js';
import { jointLists } from './joint-lists.js';
import type { MaterialEntry } from './mesh-file.js';
import type { Mesh, MeshChunk } from './mesh.js';
import { GARMENT } from './parameters.js';
import { blobNode, lodDistances } from './write-blob.js';
import { garmentBuffers, garmentChunkNode } from './write-garment.js';

export interface WriteMeshOptions {
  /** By name: an instance to keep inside the mesh, or the depot path of an external one. */
  readonly materials?: ReadonlyMap<string, MaterialInstance | string>;
  /** Replaces the entries that `materials` implies. */
  readonly materialEntries?: readonly MaterialEntry[];
  /** The chunks that the garment parameters describe, where they are not the mesh's own. */
  readonly garmentChunks?: readonly MeshChunk[];
}

function garmentNodes(chunks: readonly MeshChunk[]): RedNode[] {
  if (!chunks.some(({ garment }) => garment)) return [];
  const described = chunks.map((chunk) => {
    const { vertices, indices, morphOffsets, garmentFlags } = garmentBuffers(chunk);
    const { offsets, weights, caps } = chunk.garment ?? {};
    return garmentChunkNode(chunk, {
      vertices: ['DataBuffer', vertices],
      indices: ['DataBuffer', indices],
      morphOffsets: ['DataBuffer', offsets && morphOffsets],
      garmentFlags: ['DataBuffer', (weights ?? caps) && garmentFlags],
    });
  });
  return [node(GARMENT, { chunks: ['array:garmentMeshParamGarmentChunkData', described] })];
}

function materialProperties({
  materials,
  materialEntries,
}: WriteMeshOptions): RedNode['properties'] {
  const rawData = new ByteWriter();
  const headers: RedNode[] = [];
  const external: string[] = [];
  const implied = Array.from(materials ?? [], ([name, material]): MaterialEntry => {
    if (typeof material === 'string')
      return { name, index: external.push(material) - 1, isLocal: false };
    const bytes = writeMaterial(material);
    headers.push(
      node('meshLocalMaterialHeader', {
        offset: ['Uint32', rawData.length],
        size: ['Uint32', bytes.length],
      }),
    );
    rawData.bytes(bytes);
    return { name, index: headers.length - 1, isLocal: true };
  });
  const entries = (materialEntries ?? implied).map(({ name, index, isLocal }) =>
    node('CMeshMaterialEntry', {
      name: ['CName', name],
      index: ['Uint16', index],
      isLocalInstance: ['Bool', isLocal],
    }),
  );
  return {
    materialEntries: ['array:CMeshMaterialEntry', entries],
    externalMaterials: ['array:raRef:IMaterial', external],
    localMaterialBuffer: node('meshMeshMaterialBuffer', {
      rawData: ['DataBuffer', rawData.finish()],
      rawDataHeaders: ['array:meshLocalMaterialHeader', headers],
    }),
  };
}

/**
 * Writes a new `.mesh` with all that this package reads. Morphs go in a `.morphtarget`.
 * To change a real one, use `editMesh`, which keeps everything else that it holds.
 */
export function writeMesh(mesh: Mesh, options: WriteMeshOptions = {}): Uint8Array {
  const { chunks } = mesh;
  const quantization = quantizationOf(chunks.map(({ positions }) => positions));
  const [x, y, z] = quantization.scale;
  const { bonePositions, ...joints } = jointLists(mesh);
  const appearances = mesh.appearances.map(({ name, chunkMaterials, tags }) =>
    node('meshMeshAppearance', {
      name: ['CName', name],
      chunkMaterials: ['array:CName', chunkMaterials],
      tags: ['array:CName', tags],
    }),
  );
  return writeCr2w(
    node('CMesh', {
      cookingPlatform: ['ECookingPlatform', 'PLATFORM_PC'],
      resourceVersion: ['Uint8', 3],
      parameters: ['array:handle:meshMeshParameter', garmentNodes(options.garmentChunks ?? chunks)],
      boundingBox: boxNode(quantization),
      // The box's sides stand in for the area that the mesh shows along each axis.
      surfaceAreaPerAxis: vector3Node([4 * y * z, 4 * x * z, 4 * x * y]),
      ...materialProperties(options),
      appearances: ['array:handle:meshMeshAppearance', appearances],
      renderResourceBlob: [
        'handle:IRenderResourceBlob',
        chunks.length ? blobNode(chunks, quantization, bonePositions) : undefined,
      ],
      lodLevelInfo: lodDistances(chunks),
      ...joints,
      geometryHash: ['Uint64', fnv1a64(bytesOf(chunks[0]?.positions ?? new Float32Array()))],
    }),
  );
}
