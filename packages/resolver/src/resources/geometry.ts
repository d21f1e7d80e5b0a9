import {
  type ChunkInfo,
  type Cr2wFile,
  FormatError,
  type GeometryFile,
  type MeshAppearance,
  type MeshFile,
  type MorphTargetFile,
  readCr2w,
  type ReadOptions,
} from '@v/formats';
import { toGeometryFile } from '@v/formats/internal';
import { replaceOrAppend } from '../archive-xl/patch-entity.js';
import { type Patch, patchesProperty } from '../archive-xl/resource-rules.js';
import type { Note } from '../notes.js';
import { Tracer } from '../tracer.js';
import type { StoredResources } from './stored-resources.js';

/** A mesh appearance, which a patch may have brought. */
export interface PatchedAppearance extends MeshAppearance {
  /** The patch mesh whose materials it may use. */
  readonly materialSource?: string;
}

/** What a `.mesh` or `.morphtarget` draws, after fixes and patches. No vertex has been read. */
export interface Geometry {
  readonly kind: GeometryFile['kind'];
  /** The file that holds the vertices. */
  readonly blob: string;
  readonly chunks: readonly ChunkInfo[];
  /** The `.mesh` that gives appearances and materials; absent when a morph target's is lost. */
  readonly mesh?: string;
  /** The `.mesh` that gives the joints. */
  readonly joints?: string;
  readonly appearances: readonly PatchedAppearance[];
  readonly morphNames: readonly string[];
  /** The appearance that `default` means on a morph target. */
  readonly baseAppearance?: string;
  /** A morph target's texture, which stands in for one material parameter. */
  readonly baseTexture?: { readonly parameter: string; readonly path: string };
  readonly notes: readonly Note[];
}

export type GeometryResource = GeometryFile & Pick<Cr2wFile, 'embedded'>;

export function readGeometry(bytes: Uint8Array, options: ReadOptions): GeometryResource {
  const { root, embedded } = readCr2w(bytes, options);
  return { ...toGeometryFile(root, options), embedded };
}

const KIND_NAMES = { mesh: 'mesh', morphtarget: 'morph target' };

/** Opens a file's header, and refuses the other kind. */
export async function openKind<Kind extends GeometryFile['kind']>(
  resources: StoredResources,
  path: string,
  kind: Kind,
  part: 'all' | 'body' = 'body',
): Promise<Extract<GeometryResource, { kind: Kind }>> {
  const file = await resources.decode(path, readGeometry, part);
  if (file.kind === kind) return file as Extract<GeometryResource, { kind: Kind }>;
  const reason = `it holds a ${KIND_NAMES[file.kind]}, not a ${KIND_NAMES[kind]}`;
  throw new FormatError('wrong-kind', reason, { file: path });
}

/** A patch's vertices count when it names them, or when the target has none. */
const takesBlob = (
  patch: Patch,
  property: string,
  own: Pick<Geometry, 'chunks'>,
  source: GeometryFile,
): boolean =>
  source.chunks.length > 0 &&
  (patch.props.includes(property) || (own.chunks.length === 0 && patchesProperty(patch, property)));

function patchAppearances(
  own: readonly PatchedAppearance[],
  added: readonly PatchedAppearance[],
  materialSource?: string,
): PatchedAppearance[] {
  const filled = new Set(
    own.flatMap((appearance) => (appearance.chunkMaterials.length > 0 ? appearance.name : [])),
  );
  let model: readonly string[] = [];
  const newcomers = added.flatMap((appearance) => {
    // The tag that names a model appearance carries over to those after it.
    if (appearance.tags.length === 1) model = appearance.tags;
    const isKept = appearance.chunkMaterials.length === 0 && filled.has(appearance.name);
    return isKept
      ? []
      : {
          ...appearance,
          tags: appearance.tags.length > 0 ? appearance.tags : model,
          materialSource,
        };
  });
  return replaceOrAppend(own, newcomers, ({ name }) => name);
}

/** A mesh's own appearances, with the materials that `resource.fix` renames. */
function fixedAppearances(
  resources: StoredResources,
  path: string,
  file: MeshFile,
): readonly PatchedAppearance[] {
  const names = resources.fixOf(path)?.names;
  return file.appearances.map((appearance) => ({
    ...appearance,
    chunkMaterials: appearance.chunkMaterials.map((name) => names?.get(name) ?? name),
  }));
}

async function openMesh(resources: StoredResources, path: string): Promise<Geometry> {
  const file = await openKind(resources, path, 'mesh');
  const appearances = fixedAppearances(resources, path, file);
  const own = { blob: path, chunks: file.chunks, appearances };
  const open = (source: string): Promise<MeshFile> => openKind(resources, source, 'mesh');
  const patched = await resources.patch(path, own, open, (target, source, patch) => {
    const { text } = patch.source;
    const added = patchesProperty(patch, 'appearances')
      ? fixedAppearances(resources, text, source)
      : [];
    return {
      ...(takesBlob(patch, 'renderResourceBlob', target, source)
        ? { blob: text, chunks: source.chunks }
        : target),
      appearances: patchAppearances(
        target.appearances,
        added,
        source.materialEntries.length > 0 ? text : undefined,
      ),
    };
  });
  return { ...patched, kind: 'mesh', mesh: path, joints: patched.blob, morphNames: [] };
}

function patchMorphTarget(
  target: MorphTargetFile & { readonly blob: string },
  source: MorphTargetFile,
  patch: Patch,
): typeof target {
  type Text = 'baseMeshAppearance' | 'baseTexture' | 'baseTextureParamName';
  const pick = <Property extends Text>(property: Property): MorphTargetFile[Property] =>
    patch.props.includes(property) || (patchesProperty(patch, property) && source[property])
      ? source[property]
      : target[property];
  const added = patchesProperty(patch, 'targets') ? source.morphNames : [];
  return {
    ...target,
    ...(takesBlob(patch, 'blob', target, source) && {
      blob: patch.source.text,
      chunks: source.chunks,
    }),
    baseMesh: (patchesProperty(patch, 'baseMesh') && source.baseMesh) || target.baseMesh,
    baseMeshAppearance: pick('baseMeshAppearance'),
    baseTexture: pick('baseTexture'),
    baseTextureParamName: pick('baseTextureParamName'),
    morphNames: replaceOrAppend(target.morphNames, added, (name) => name),
  };
}

async function openMorphTarget(
  resources: StoredResources,
  path: string,
  file: MorphTargetFile,
): Promise<Geometry> {
  const open = (source: string): Promise<MorphTargetFile> =>
    openKind(resources, source, 'morphtarget');
  const patched = await resources.patch(path, { ...file, blob: path }, open, patchMorphTarget);
  const {
    blob,
    chunks,
    morphNames,
    baseMesh,
    baseTexture,
    baseTextureParamName: parameter,
  } = patched;
  const tracer = new Tracer();
  const reference = { code: 'mesh-missing', file: path, field: 'baseMesh' } as const;
  const base = baseMesh
    ? await tracer.open('base mesh', baseMesh, reference, () => openMesh(resources, baseMesh))
    : undefined;
  return {
    kind: 'morphtarget',
    blob,
    chunks,
    morphNames,
    mesh: base?.mesh,
    joints: base?.joints,
    appearances: base?.appearances ?? [],
    baseAppearance: patched.baseMeshAppearance,
    baseTexture: baseTexture && parameter ? { parameter, path: baseTexture } : undefined,
    notes: [...patched.notes, ...tracer.notes, ...(base?.notes ?? [])],
  };
}

export async function openGeometry(resources: StoredResources, path: string): Promise<Geometry> {
  const file = await resources.decode(path, readGeometry, 'body');
  return file.kind === 'mesh' ? openMesh(resources, path) : openMorphTarget(resources, path, file);
}
