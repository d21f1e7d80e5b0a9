import { readCr2w } from '../cr2w/read-cr2w.js';
import type { RedObject } from '../cr2w/red-object.js';
import type { ReadOptions } from '../read-options.js';
import type { MeshAppearance } from './mesh.js';
import { hasGarmentParameters } from './parameters.js';
import { type ChunkInfo, listChunks } from './render-blob.js';

export interface MaterialEntry {
  readonly name: string;
  /** Into the mesh's local or external materials. */
  readonly index: number;
  readonly isLocal: boolean;
}

/** What a `.mesh` says with no buffer read. */
export interface MeshFile {
  readonly kind: 'mesh';
  readonly root: RedObject;
  /** Empty for a stub that has no geometry. */
  readonly chunks: readonly ChunkInfo[];
  readonly jointNames: readonly string[];
  readonly appearances: readonly MeshAppearance[];
  readonly materialEntries: readonly MaterialEntry[];
  /** Depot paths, with empty ones kept in place. */
  readonly externalMaterials: readonly string[];
  readonly localMaterialCount: number;
  /** Both the plain and the preload list of one kind are filled. The plain one is read. */
  readonly mixesMaterialLists: boolean;
  readonly hasGarmentParameters: boolean;
  /** The `CMaterialInstance` for `toMaterial`. It may need the file's buffers. */
  localMaterial(index: number): RedObject | undefined;
}

/** What a `.morphtarget` says with no buffer read. */
export interface MorphTargetFile {
  readonly kind: 'morphtarget';
  readonly root: RedObject;
  readonly chunks: readonly ChunkInfo[];
  /** The `.mesh` that gives it materials, joints and garment parameters. */
  readonly baseMesh?: string;
  readonly baseMeshAppearance: string;
  readonly baseTexture?: string;
  readonly baseTextureParamName: string;
  /** `<name>_<region>`, or the name alone where there is no region. */
  readonly morphNames: readonly string[];
}

export type GeometryFile = MeshFile | MorphTargetFile;

export const morphName = (name: string, region: string): string =>
  region ? `${name}_${region}` : name;

/** The object that holds a file's chunks, if it has one. */
export const renderBlobOf = (root: RedObject): RedObject | undefined =>
  root.object('renderResourceBlob') ?? root.object('blob')?.object('baseBlob');

/** Entries may share a material's bytes, but not so often that a small file reads as a huge one. */
const MAX_MATERIAL_REUSE = 64;

function readRawMaterials(buffered: RedObject, headers: readonly RedObject[]): Uint8Array {
  const bytes = buffered.buffer('rawData');
  const listed = headers.reduce((sum, header) => sum + Math.abs(header.number('size')), 0);
  if (!(listed <= bytes.length * MAX_MATERIAL_REUSE))
    buffered.fail('its materials are larger than their buffer');
  return bytes;
}

function toMeshFile(root: RedObject, options?: ReadOptions): MeshFile {
  const buffered = root.struct('localMaterialBuffer');
  const headers = buffered.objects('rawDataHeaders');
  const [plain, preloaded] = ['localMaterialInstances', 'preloadLocalMaterialInstances'].map(
    (name) => root.objects(name),
  );
  const handles = plain.length ? plain : preloaded;
  const [external, preloadedExternal] = ['externalMaterials', 'preloadExternalMaterials'].map(
    (name) => root.strings(name),
  );
  let rawData: Uint8Array | undefined;
  return {
    kind: 'mesh',
    root,
    chunks: listChunks(renderBlobOf(root)),
    jointNames: root.strings('boneNames'),
    appearances: root.objects('appearances').map((appearance) => ({
      name: appearance.string('name'),
      chunkMaterials: appearance.strings('chunkMaterials'),
      tags: appearance.strings('tags'),
    })),
    materialEntries: root.objects('materialEntries').map((entry) => ({
      name: entry.string('name'),
      index: entry.number('index'),
      isLocal: entry.bool('isLocalInstance'),
    })),
    externalMaterials: external.length ? external : preloadedExternal,
    localMaterialCount: headers.length || handles.length,
    mixesMaterialLists:
      (headers.length + plain.length > 0 && preloaded.length > 0) ||
      (external.length > 0 && preloadedExternal.length > 0),
    hasGarmentParameters: hasGarmentParameters(root),
    localMaterial(index) {
      if (!headers.length) return handles[index];
      const header = headers[index];
      if (!header) return undefined;
      const start = header.number('offset');
      rawData ??= readRawMaterials(buffered, headers);
      return readCr2w(rawData.subarray(start, start + header.number('size')), options).root;
    },
  };
}

function toMorphTargetFile(root: RedObject): MorphTargetFile {
  return {
    kind: 'morphtarget',
    root,
    chunks: listChunks(renderBlobOf(root)),
    baseMesh: root.path('baseMesh'),
    baseMeshAppearance: root.string('baseMeshAppearance'),
    baseTexture: root.path('baseTexture'),
    baseTextureParamName: root.string('baseTextureParamName'),
    morphNames: root
      .objects('targets')
      .map((target) => morphName(target.string('name'), target.string('regionName'))),
  };
}

/** Like `openGeometry`, for an object that is already open, such as an embedded file's root. */
export function toGeometryFile(root: RedObject, options?: ReadOptions): GeometryFile {
  if (root.className === 'CMesh') return toMeshFile(root, options);
  if (root.className === 'MorphTargetMesh') return toMorphTargetFile(root);
  return root.fail(`it holds a ${root.className}, not a mesh or morph target`, 'wrong-kind');
}

/** Opens a `.mesh` or `.morphtarget` without decoding a vertex. `decodeMesh` does that. */
export function openGeometry(bytes: Uint8Array, options?: ReadOptions): GeometryFile {
  return toGeometryFile(readCr2w(bytes, options).root, options);
}
