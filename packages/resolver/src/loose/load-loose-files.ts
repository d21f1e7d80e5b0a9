import { type Gender, type Part, type Plan } from '@v/body-plan';
import { type Decompress, FormatError, type Material } from '@v/formats';
import type { Context } from '../context.js';
import type { Game, LoadOptions } from '../game-types.js';
import { createContext } from '../game.js';
import type { Assets } from '../load/assets.js';
import { loadAnimation } from '../load/load-animation.js';
import { loadMesh } from '../load/load-mesh.js';
import {
  gatherAssets,
  isMaterialFault,
  type LoadedPart,
  readerNotes,
  withMaterials,
} from '../load/load-plan.js';
import { uniqueNotes } from '../notes.js';
import type { PlanRequest } from '../request.js';
import { DecodeCache } from '../resources/decode-cache.js';
import { digest } from '../resources/resources.js';
import type { SourceFile } from '../sources/files.js';
import { mountInstall } from '../sources/mount-install.js';
import { Tracer } from '../tracer.js';
import { genderNote, genderOfParts, otherBodyNotes } from './bound-gender.js';
import { type LoadedGlb, loadGlb } from './load-glb.js';
import { ANIMATION_FILE, looseAnimation } from './loose-animation.js';
import { type LooseFile, placeFiles, toSourceFile, withLooseFiles } from './loose-depot.js';
import { planFiles } from './plan-files.js';
import { isTagsFile, readTags } from './read-tags.js';

export interface LooseOptions extends LoadOptions, Pick<PlanRequest, 'whatIf'> {
  /** Where materials and patches are looked up. */
  readonly game?: Game;
  /** The game's own when absent. */
  readonly decompress?: Decompress;
  /** Visual tags, such as `Large`, by a file's name less its extension. They beat a `tags.json`'s. */
  readonly tags?: ReadonlyMap<string, readonly string[]>;
  /** The mesh appearance to draw; each mesh's default when absent. */
  readonly appearance?: string;
  /** Draws a GLB with its own materials. Decoding their pictures takes time that a fit can spare. */
  readonly glbMaterials?: boolean;
  /** Brings the game's rig and clips, so that the meshes can be posed. On when `gender` is given. */
  readonly posable?: boolean;
  /** Whose rig that is, for meshes whose binds do not say. */
  readonly gender?: Gender;
}

const GLB_FILE = /\.glb$/;
/** For a chunk that has no material: a loose file is shown whole. */
const PLAIN: Material = { name: 'default', template: '', masked: false, values: {} };

async function loadLoosePart(
  context: Context,
  part: Part,
  source: SourceFile,
  { signal, glbMaterials = false }: LooseOptions,
): Promise<LoadedPart> {
  const { resources } = context;
  // A project's GLB takes the materials of the mesh that it is imported over.
  const geometry = part.geometry.replace(GLB_FILE, '.mesh');
  const from = resources.exists(geometry) ? { ...part, geometry } : undefined;
  const loading: Promise<LoadedGlb> = GLB_FILE.test(part.geometry)
    ? loadGlb(resources, part.geometry, glbMaterials && !from)
    : loadMesh(resources, part.geometry);
  const { own, ...loaded } = await loading.catch((error: unknown) => {
    if (!(error instanceof FormatError) || error.file !== part.geometry) throw error;
    throw new FormatError(error.code, error.reason, { ...error, file: source.location });
  });
  if (loaded.mesh.chunks.length === 0) {
    throw new FormatError('unsupported', 'it has no geometry, and no patch gives it any', {
      file: source.location,
    });
  }
  const ownNotes = readerNotes(loaded.mesh, part, source.location);
  if (own) {
    const materials = own.materials.map((material) => material ?? PLAIN);
    const assets = { ...loaded, materials, key: digest([loaded.meshKey, 'own materials']) };
    return { assets, resources: own.resources, notes: ownNotes };
  }
  const { notes, ...rest } = await withMaterials(context, loaded, from, {
    fallback: PLAIN,
    signal,
  });
  return { ...rest, notes: [...ownNotes, ...notes] };
}

/**
 * Plans and loads `.mesh`, `.morphtarget` and `.glb` files that belong to no item, with any
 * `.rig`, `.anims` and `.animgraph` files and any `tags.json` beside them. A file's name is its
 * component's, so its prefix sets its layer. Throws `FormatError` for a file that cannot be read.
 */
export async function loadLooseFiles(
  given: readonly LooseFile[],
  options: LooseOptions = {},
): Promise<{ readonly plan: Plan; readonly assets: Assets }> {
  const { game, posable = options.gender !== undefined } = options;
  const files = given.map(toSourceFile);
  const base = game?.install ?? (await mountInstall({}));
  const placed = placeFiles(files.filter((file) => !isTagsFile(file)));
  const install = {
    ...base,
    depot: withLooseFiles(base.depot, placed),
    decompress: options.decompress ?? base.decompress,
  };
  const cache = game?.resources.cache ?? new DecodeCache();
  const context = createContext(install, { rules: game?.rules }, cache);
  const { resources, rules } = context;

  const meshes = [...placed].filter(([path]) => !ANIMATION_FILE.test(path));
  const written = await Promise.all(files.filter(isTagsFile).map(readTags));
  const tags = [...written.flat(), ...(options.tags ?? [])];
  const planned = planFiles(meshes, { ...options, tags }, rules);
  return cache.trimAfter(async () => {
    const load = (part: Part): Promise<LoadedPart> =>
      loadLoosePart(context, part, placed.get(part.geometry) as SourceFile, options);
    const assets = await gatherAssets(planned.parts, load, options);
    const gender = genderOfParts(planned.parts, assets) ?? options.gender ?? planned.gender;
    const plan = { ...planned, gender };
    if (posable && gender !== (options.gender ?? gender)) assets.notes.push(genderNote(gender));
    assets.notes.push(...otherBodyNotes(plan.parts, assets, gender));

    const tracer = new Tracer(undefined, assets.notes);
    const inGame = posable
      ? await loadAnimation(context, { ...plan, rigs: [] }, tracer)
      : undefined;
    const animated = [...placed.keys()].filter((path) => ANIMATION_FILE.test(path));
    const animation = await looseAnimation(resources, animated, inGame, tracer);
    // With no game, nothing that a material names could have been found.
    const notes = assets.notes.filter(
      ({ code, missing }) => game || !missing || !isMaterialFault(code),
    );
    return { plan, assets: { ...assets, animation, notes: uniqueNotes(notes) } };
  });
}
