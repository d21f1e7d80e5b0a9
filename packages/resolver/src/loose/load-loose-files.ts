import { type Gender, type Part, type Plan, planLoose } from '@v/body-plan';
import { type Assets, type Decompress, FormatError, type Material } from '@v/formats';
import type { Context } from '../context.js';
import type { Game, LoadOptions } from '../game-types.js';
import { createContext } from '../game.js';
import { loadAnimation } from '../load/load-animation.js';
import { type LoadedMesh, loadMesh } from '../load/load-mesh.js';
import { gatherAssets, type LoadedPart, withMaterials } from '../load/load-plan.js';
import { fileStem } from '../materials/material-chain.js';
import { uniqueNotes } from '../notes.js';
import { tryComponents } from '../plan/what-if.js';
import type { PlanRequest } from '../request.js';
import { DecodeCache } from '../resources/decode-cache.js';
import { digest, type Resources } from '../resources/resources.js';
import type { SourceFile } from '../sources/files.js';
import { mountInstall } from '../sources/mount-install.js';
import { Trail } from '../trail.js';
import { ANIMATION_FILE, looseAnimation } from './loose-animation.js';
import { placeFiles, withLooseFiles } from './loose-depot.js';

export interface LooseOptions extends LoadOptions, Pick<PlanRequest, 'whatIf'> {
  /** Where materials and patches are looked up. */
  readonly game?: Game;
  /** The game's own when absent. */
  readonly decompress?: Decompress;
  /** Visual tags, such as `Large`, by a file's name less its extension. */
  readonly tags?: ReadonlyMap<string, readonly string[]>;
  /** The mesh appearance to draw; each mesh's default when absent. */
  readonly appearance?: string;
  /** Brings the game's rig and clips for this gender, so that the meshes can be posed. */
  readonly gender?: Gender;
}

const GLB_FILE = /\.glb$/;
/** For a chunk that has no material: a loose file is shown whole. */
const PLAIN: Material = { name: 'default', template: '', masked: false, values: {} };

function loadGlb(resources: Resources, path: string): Promise<LoadedMesh> {
  const meshKey = digest([resources.keyOf(path)]);
  return resources.cache.get(`glb ${meshKey}`, async (weigh) => {
    const [{ readGlb }, { bytes, options }] = await Promise.all([
      import('@v/formats/glb'),
      resources.read(path),
    ]);
    weigh(bytes.length);
    return { meshKey, mesh: await readGlb(bytes, options) };
  });
}

async function loadLoosePart(
  context: Context,
  part: Part,
  source: SourceFile,
  signal?: AbortSignal,
): Promise<LoadedPart> {
  const { resources } = context;
  const isGlb = GLB_FILE.test(part.geometry);
  const loaded = await (isGlb ? loadGlb : loadMesh)(resources, part.geometry).catch(
    (error: unknown) => {
      if (!(error instanceof FormatError) || error.file !== part.geometry) throw error;
      throw new FormatError(error.code, error.reason, { ...error, file: source.location });
    },
  );
  if (loaded.mesh.chunks.length === 0) {
    throw new FormatError('unsupported', 'it has no geometry, and no patch gives it any', {
      file: source.location,
    });
  }
  // A project's GLB takes the materials of the mesh that it is imported over.
  const geometry = part.geometry.replace(GLB_FILE, '.mesh');
  const from = resources.exists(geometry) ? { ...part, geometry } : undefined;
  return withMaterials(context, loaded, from, { fallback: PLAIN, signal });
}

/**
 * Plans and loads `.mesh`, `.morphtarget` and `.glb` files that belong to no item, with any
 * `.rig`, `.anims` and `.animgraph` files beside them. A file's name is its component's, so its
 * prefix sets its layer. Throws `FormatError` for a file that cannot be read.
 */
export async function loadLooseFiles(
  files: readonly SourceFile[],
  options: LooseOptions = {},
): Promise<{ readonly plan: Plan; readonly assets: Assets }> {
  const { game, gender, signal } = options;
  const base = game?.install ?? (await mountInstall({}));
  const placed = placeFiles(files);
  const install = {
    ...base,
    depot: withLooseFiles(base.depot, placed),
    decompress: options.decompress ?? base.decompress,
  };
  const cache = game?.resources.cache ?? new DecodeCache();
  const context = createContext(install, { rules: game?.rules }, cache);
  const { resources, rules } = context;

  const meshes = [...placed].filter(([path]) => !ANIMATION_FILE.test(path));
  const components = meshes.map(([geometry, file]) => {
    const name = fileStem(file.name);
    return {
      name,
      geometry,
      meshAppearance: options.appearance,
      visualTags: options.tags?.get(name),
    };
  });
  const planned = planLoose(tryComponents('loose', components, options.whatIf, rules), rules);
  const plan = { ...planned, gender: gender ?? planned.gender };
  return cache.trimAfter(async () => {
    const load = (part: Part): Promise<LoadedPart> =>
      loadLoosePart(context, part, placed.get(part.geometry) as SourceFile, signal);
    const assets = await gatherAssets(plan.parts, load, options);
    const trail = new Trail(undefined, assets.notes);
    const inGame = gender && (await loadAnimation(context, { ...plan, rigs: [] }, trail));
    const animated = [...placed.keys()].filter((path) => ANIMATION_FILE.test(path));
    const animation = await looseAnimation(resources, animated, inGame, trail);
    // With no game, nothing that a material names could have been found.
    const notes = assets.notes.filter(
      ({ code, missing }) => game || !missing || !code.includes('material'),
    );
    return { plan, assets: { ...assets, animation, notes: uniqueNotes(notes) } };
  });
}
