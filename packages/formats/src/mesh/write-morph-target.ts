import { ByteWriter } from '../bytes/byte-writer.js';
import { node, vector4Node } from '../cr2w/red-node.js';
import { writeCr2w } from '../cr2w/write-cr2w.js';
import { extentOf } from './bounds.js';
import { morphName } from './mesh-file.js';
import type { Mesh } from './mesh.js';
import { DELTA_WORDS } from './morph-deltas.js';
import { packFields } from './vertex-columns.js';
import { blobNode } from './write-blob.js';

export interface WriteMorphTargetOptions {
  /** The depot path of the `.mesh` that has the materials and joints. */
  readonly baseMesh: string;
  /** Each takes its deltas from the morph named `<name>_<region>`, or `name` with no region. */
  readonly targets: readonly { readonly name: string; readonly region: string }[];
}

/** Writes a `.morphtarget` with the mesh's geometry and morphs. */
export function writeMorphTarget(
  { chunks }: Mesh,
  { baseMesh, targets }: WriteMorphTargetOptions,
): Uint8Array {
  const deltas = new ByteWriter();
  const mapping = new ByteWriter();
  const written = targets.map(({ name, region }) => {
    const morphs = chunks.map((chunk) =>
      chunk.morphs.find((morph) => morph.name === morphName(name, region)),
    );
    const { least, span } = extentOf(morphs.flatMap((morph) => morph?.positions ?? []));
    const starts = { delta: deltas.length / (DELTA_WORDS * 4), pair: mapping.length / 4 };
    for (const morph of morphs) {
      morph?.vertices.forEach((vertex, i) => {
        deltas.u32(
          packFields((axis) => (morph.positions[i * 3 + axis] - least[axis]) / span[axis]),
        );
        deltas.u32(packFields((axis) => ((morph.normals?.[i * 3 + axis] ?? 0) + 1) / 2));
        deltas.u32(packFields(() => 0.5));
        mapping.u16(vertex);
      });
      mapping.align(4);
    }
    return { ...starts, least, span, counts: morphs.map((morph) => morph?.vertices.length ?? 0) };
  });
  const blob = node('rendRenderMorphTargetMeshBlob', {
    header: node('rendRenderMorphTargetMeshBlobHeader', {
      version: ['Uint32', 6],
      numTargets: ['Uint32', targets.length],
      targetStartsInVertexDiffs: ['array:Uint32', written.map(({ delta }) => delta)],
      targetStartsInVertexDiffsMapping: ['array:Uint32', written.map(({ pair }) => pair)],
      targetPositionDiffScale: ['array:Vector4', written.map(({ span }) => vector4Node(span))],
      targetPositionDiffOffset: ['array:Vector4', written.map(({ least }) => vector4Node(least))],
      numVertexDiffsInEachChunk: ['array:array:Uint32', written.map(({ counts }) => counts)],
      numVertexDiffsMappingInEachChunk: [
        'array:array:Uint32',
        written.map(({ counts }) => counts.map((count) => Math.ceil(count / 2))),
      ],
    }),
    diffsBuffer: ['DataBuffer', deltas.finish()],
    mappingBuffer: ['DataBuffer', mapping.finish()],
    baseBlob: ['handle:IRenderResourceBlob', blobNode(chunks)],
  });
  const entries = targets.map(({ name, region }) =>
    node('MorphTargetMeshEntry', { name: ['CName', name], regionName: ['CName', region] }),
  );
  return writeCr2w(
    node('MorphTargetMesh', {
      baseMesh: ['rRef:CMesh', baseMesh],
      targets: ['array:MorphTargetMeshEntry', entries],
      blob: ['handle:IRenderResourceBlob', blob],
    }),
  );
}
