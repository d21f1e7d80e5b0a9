import { ByteWriter } from '../bytes/byte-writer.js';
import { bytesOf } from '../bytes/typed-copy.js';
import { matrixNode, node, type RedNode } from '../cr2w/red-node.js';
import { writeCr2w } from '../cr2w/write-cr2w.js';
import type { MaterialInstance } from '../material/material.js';
import { writeMaterial } from '../material/write-material.js';
import type { MaterialEntry } from './mesh-file.js';
import type { Mesh, MeshChunk } from './mesh.js';
import { GARMENT_FLAG_BYTES } from './parameters.js';
import { blobNode } from './write-blob.js';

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
  const described = chunks.map(({ positions, lodMask, garment }) => {
    const count = positions.length / 3;
    const flags = new Uint8Array(count * GARMENT_FLAG_BYTES);
    garment?.weights?.forEach((weight, i) => (flags[i * GARMENT_FLAG_BYTES] = weight));
    garment?.caps?.forEach((cap, i) => (flags[i * GARMENT_FLAG_BYTES + 1] = cap));
    return node('garmentMeshParamGarmentChunkData', {
      numVertices: ['Uint32', count],
      lodMask: ['Uint8', lodMask],
      vertices: ['DataBuffer', bytesOf(positions)],
      morphOffsets: ['DataBuffer', garment?.offsets && bytesOf(garment.offsets)],
      garmentFlags: ['DataBuffer', garment?.weights || garment?.caps ? flags : undefined],
    });
  });
  return [
    node('garmentMeshParamGarment', {
      chunks: ['array:garmentMeshParamGarmentChunkData', described],
    }),
  ];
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

/** Writes a `.mesh` with all that this package reads. Morphs go in a `.morphtarget`. */
export function writeMesh(mesh: Mesh, options: WriteMeshOptions = {}): Uint8Array {
  const { chunks, jointNames, inverseBindMatrices } = mesh;
  const appearances = mesh.appearances.map(({ name, chunkMaterials, tags }) =>
    node('meshMeshAppearance', {
      name: ['CName', name],
      chunkMaterials: ['array:CName', chunkMaterials],
      tags: ['array:CName', tags],
    }),
  );
  return writeCr2w(
    node('CMesh', {
      parameters: ['array:handle:meshMeshParameter', garmentNodes(options.garmentChunks ?? chunks)],
      ...materialProperties(options),
      appearances: ['array:handle:meshMeshAppearance', appearances],
      renderResourceBlob: [
        'handle:IRenderResourceBlob',
        chunks.length ? blobNode(chunks) : undefined,
      ],
      boneNames: ['array:CName', jointNames],
      boneRigMatrices: [
        'array:Matrix',
        jointNames.map((_, i) => matrixNode(inverseBindMatrices.subarray(i * 16))),
      ],
    }),
  );
}
