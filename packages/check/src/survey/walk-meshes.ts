import { hasChunk } from '@v/body-plan';
import { depotHash } from '@v/formats';
import { memo, type Note, type ResolvedComponent, type ResolvedMaterials } from '@v/resolver';
import { groupBy, unique } from '../collect.js';
import type { Look, ModMesh } from './survey.js';
import { isGamePath } from './territory.js';
import { type Drawn, open } from './walk-files.js';
import type { Walk } from './walk.js';

export interface Use {
  readonly look: Look;
  readonly component: ResolvedComponent;
}

/** Each component that each look draws. */
export const usesIn = (looks: readonly Look[]): Use[] =>
  looks.flatMap((look) =>
    look.components.flatMap((component) =>
      component.enabled === false ? [] : { look, component },
    ),
  );

/** Whether a note concerns only chunks that are never drawn. */
function isMasked(
  { code, missing }: Note,
  { names }: ResolvedMaterials,
  mesh: ModMesh,
  uses: readonly Use[],
): boolean {
  if (code !== 'chunk-material-missing') return false;
  const masks = unique(uses.map(({ component }) => component.chunkMask));
  const isDrawn = (chunk: number): boolean =>
    mesh.geometry.chunks[chunk]?.renderInScene &&
    (masks.length === 0 || masks.some((mask) => !mask || hasChunk(mask, chunk)));
  return names.every((name, chunk) => name !== missing || !isDrawn(chunk));
}

/** Resolves each appearance of a mesh, and gives the entries that its shown ones draw with. */
async function walkAppearances(
  walk: Walk,
  mesh: ModMesh,
  uses: readonly Use[],
  isOffered: (appearance: string) => boolean,
  shared: Map<string, Promise<ResolvedMaterials>>,
): Promise<Set<string>> {
  const { path, file, geometry } = mesh;
  const entries = new Set<string>();
  const names = new Set(geometry.appearances.map(({ name }) => name));
  const byAppearance = groupBy(uses, ({ component: { meshAppearance } }) =>
    names.has(meshAppearance) ? meshAppearance : geometry.appearances.at(0)?.name,
  );
  // Refits with no materials of their own resolve alike.
  const isBare =
    file.kind === 'mesh' &&
    file.materialEntries.length + file.appearances.length === 0 &&
    !walk.game.resources.fixOf(path);
  const owner = isBare
    ? [
        geometry.chunks.length,
        ...unique(geometry.appearances.map((one) => one.materialSource ?? path)),
      ].join()
    : path;
  for (const name of names) {
    const wearers = byAppearance.get(name) ?? [];
    const isShown = wearers.length > 0 || isOffered(name);
    // A patch's templates take their context from the mesh that it patches.
    if (!isShown && geometry.chunks.length === 0) continue;
    const resolved = await memo(shared, `${owner} ${name}`, () =>
      walk.game.resolveMaterials(path, name),
    );
    // The first step is the mesh itself, which this does not make any more used.
    walk.record(resolved.trace.slice(1), [], [], isShown);
    const looks = wearers.map(({ look }) => look);
    for (const note of resolved.notes)
      walk.record([], [note], looks, isShown && !isMasked(note, resolved, mesh, wearers));
    for (const { link, value, from, detail } of isShown ? resolved.trace : []) {
      if (link === 'material')
        entries.add(`${from?.toLowerCase()} ${detail?.replace(/^made from /, '') ?? value}`);
    }
    for (const { type, value } of resolved.materials.flatMap((one) =>
      Object.values(one?.values ?? {}),
    )) {
      if (type === 'resource') walk.reach(value, isShown);
    }
  }
  return entries;
}

/** Decodes the mod's meshes, and resolves the materials of each of their appearances. */
export async function walkMeshes(
  walk: Walk,
  all: readonly Look[],
  drawn: Drawn,
): Promise<ModMesh[]> {
  const { game, files } = walk;
  const byMesh = groupBy(usesIn(all), ({ component }) => component.geometry);
  const linked = [...byMesh.keys()].filter((path) => files.supplies(path));
  const paths = unique([...files.paths('mesh', 'morphtarget'), ...linked]);
  const shared = new Map<string, Promise<ResolvedMaterials>>();
  const meshes: ModMesh[] = [];
  for (const [done, path] of paths.entries()) {
    await walk.pause('meshes', done, paths.length);
    const file = await open(walk, path, game.resources.geometryFile(path));
    const mesh = file && (await open(walk, path, game.loadMesh(path)));
    if (!file || !mesh) continue;
    const geometry = await game.resources.geometry(path);
    const uses = byMesh.get(path) ?? [];
    const offered = drawn.get(depotHash(path));
    const isReplacement = isGamePath(path) || path.startsWith('#');
    const isLive = uses.length > 0 || offered !== undefined || isReplacement;
    walk.record([], geometry.notes, [], isLive);
    const looks = unique(uses.map(({ look }) => look));
    const opened = { path, file, geometry, mesh, isLive, looks, shownMaterials: new Set<string>() };
    const isOffered = (name: string): boolean => isReplacement || !!offered?.has(name);
    meshes.push({
      ...opened,
      shownMaterials: await walkAppearances(walk, opened, uses, isOffered, shared),
    });
  }
  return meshes;
}
