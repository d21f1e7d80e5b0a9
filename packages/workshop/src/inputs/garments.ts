import type { Gender, Note } from '@v/body-plan';
import { geometryFault } from '@v/fit/internal';
import { depotHash, FormatError, type Mesh } from '@v/formats';
import {
  BASE_BODY_TAG,
  boundGender,
  type MeshUse,
  type ModMesh,
  refitPath,
  unique,
} from '@v/resolver/internal';
import { isBodyPath } from '../bodies/body-paths.js';
import { type MeshBytes, readMeshBytes } from '../edit/mesh-bytes.js';
import { skipNote } from '../edit/skips.js';
import { WorkshopError } from '../errors.js';
import type { JobOptions } from '../job.js';
import type { SkipCause } from '../notes.js';
import type { Input, ModInput } from './input.js';
import { familiesOf, type Family, namedGender, tagIn } from './mesh-names.js';

/** A mesh that a job may edit. */
export interface Garment {
  /** Its depot path in a mod; the name of a lone file. */
  readonly path: string;
  /** The states of the mod's items that draw it. */
  readonly uses: readonly MeshUse[];
  /** The `{body}` that it is the refit for. `base_body` for any other mesh. */
  readonly tag: string;
  /** For one that no item draws, the family of refits that its name puts it in. */
  readonly family?: Family;
  /** Reads and decodes it, or says why it must be left alone. */
  open(): Promise<OpenGarment | { readonly skip: Note }>;
}

export interface OpenGarment extends MeshBytes {
  readonly mesh: Mesh;
  /** Whose body it was made for, where its binds, its items or its name tell. */
  readonly gender?: Gender;
}

type Opened = Awaited<ReturnType<Garment['open']>>;

function toGarment(
  file: MeshBytes,
  mesh: Mesh,
  { path, uses }: Pick<Garment, 'path' | 'uses'>,
): Opened {
  const fault =
    mesh.chunks.length > 0 ? mesh.chunks.map(geometryFault).find(Boolean) : 'it holds no geometry';
  if (fault) return { skip: skipNote(path, 'not-editable', fault) };
  const wearers = unique(uses.map(({ look }) => look.state.gender));
  const gender = boundGender(mesh) ?? (wearers.length === 1 ? wearers[0] : namedGender(path));
  return { ...file, mesh, gender };
}

function tagOf({ path, uses }: ModMesh): string {
  const tags = uses.flatMap((use) => {
    const tag = use.look.state.body ?? BASE_BODY_TAG;
    return (refitPath(use, tag) ?? path) === path ? tag : [];
  });
  return tags.length === 0 || tags.includes(BASE_BODY_TAG) ? BASE_BODY_TAG : tags[0];
}

async function openInMod({ game }: ModInput, { path, uses }: ModMesh): Promise<Opened> {
  const skip = (cause: SkipCause, reason: string): Opened => ({
    skip: skipNote(path, cause, reason),
  });
  if (isBodyPath(path)) return skip('not-a-garment', "it is a part of V's body");
  if (uses.some(({ component }) => component.data.mount)) {
    return skip('not-a-garment', 'it hangs from a slot, and does not lie on the body');
  }
  try {
    const { kind, blob } = await game.resources.geometry(path);
    if (kind !== 'mesh') return skip('not-editable', 'a .morphtarget cannot be written');
    if (depotHash(blob) !== depotHash(path)) {
      return skip('not-editable', `a patch gives it the vertices of ${blob}`);
    }
    const { bytes, options } = await game.resources.read(path);
    const mesh = await readMeshBytes({ name: path, bytes }, options.decompress);
    if (uses.length === 0 && mesh.jointNames.length === 0) {
      return skip('not-a-garment', 'it has no skeleton, and no item draws it');
    }
    return toGarment({ name: path, bytes }, mesh, { path, uses });
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    return skip('not-editable', error.reason);
  }
}

/** Beside meshes that items draw, one that none draws is a leftover, unless it replaces the game's. */
function wornMeshes({ meshes, game }: ModInput): ModMesh[] {
  const hasItems = meshes.some(({ uses }) => uses.length > 0);
  const replacesOne = (path: string): boolean =>
    path.startsWith('base\\characters\\garment\\') ||
    game.install.depot.findAll(depotHash(path)).some(({ container }) => !container.mod);
  return meshes.filter(({ path, uses }) => !hasItems || uses.length > 0 || replacesOne(path));
}

/** The meshes of an input that V may wear. Throws `WorkshopError` if there is none. */
export function listGarments(input: Input, { decompress }: JobOptions): Garment[] {
  if (input.kind === 'file') {
    const { name: path, location } = input.file;
    const open = async (): Promise<Opened> => {
      const bytes = await input.file.read();
      const mesh = await readMeshBytes({ name: location, bytes }, decompress);
      return toGarment({ name: path, bytes }, mesh, { path, uses: [] });
    };
    return [{ path, uses: [], tag: BASE_BODY_TAG, open }];
  }
  const meshes = wornMeshes(input);
  const families = familiesOf(meshes.flatMap(({ path, uses }) => (uses.length === 0 ? path : [])));
  const garments = meshes.map((mesh): Garment => {
    const { path, uses } = mesh;
    const family = uses.length === 0 ? families.find((one) => tagIn(one, path)) : undefined;
    const tag = (family && tagIn(family, path)) ?? tagOf(mesh);
    return { path, uses, family, tag, open: () => openInMod(input, mesh) };
  });
  if (garments.length > 0) return garments;
  throw new WorkshopError('no-garment', `${input.files.mod.location}: it holds no mesh.`);
}
