import { hasChunk } from '@v/body-plan';
import type { Game, Note, ResolvedMaterials } from '@v/resolver';
import { groupBy, memo, type MeshUse, unique, uniqueBy } from '@v/resolver/internal';
import type { Collector } from './collector.js';
import type { OwnMesh } from './own-meshes.js';

/** What the appearances that are drawn lead to. */
export interface DrawnMaterials {
  /** `<mesh> <entry>` for each material entry in use. */
  readonly entries: ReadonlySet<string>;
  /** For each file that a material uses, the parameters that name it. */
  readonly parameters: ReadonlyMap<string, ReadonlySet<string>>;
}

/** Whether a note concerns only chunks that are never drawn. */
function isMasked(
  { code, missing }: Note,
  { names }: ResolvedMaterials,
  { geometry }: OwnMesh,
  uses: readonly MeshUse[],
): boolean {
  if (code !== 'chunk-material-missing') return false;
  const masks = unique(uses.map(({ component }) => component.chunkMask));
  const isDrawn = (chunk: number): boolean =>
    geometry.chunks[chunk]?.renderInScene &&
    (masks.length === 0 || masks.some((mask) => !mask || hasChunk(mask, chunk)));
  return names.every((name, chunk) => name !== missing || !isDrawn(chunk));
}

/** Equal for meshes whose materials resolve alike: those that take all of theirs from one patch. */
export function materialsKey({ resources }: Game, { path, file, geometry }: OwnMesh): string {
  const isStripped =
    file.kind === 'mesh' &&
    file.materialEntries.length + file.appearances.length === 0 &&
    !resources.fixOf(path);
  if (!isStripped) return path;
  const sources = unique(geometry.appearances.map(({ materialSource }) => materialSource ?? path));
  return [geometry.chunks.length, ...sources].join();
}

/** The entry that ArchiveXL makes a material from when the mesh has none of its name. */
const templateEntry = (name: string): string => /@.*/.exec(name)?.[0] ?? '@material';

/** Resolves each appearance of each mesh, and collects the files and the notes. */
export async function followMaterials(
  collector: Collector,
  meshes: readonly OwnMesh[],
): Promise<DrawnMaterials> {
  const entries = new Set<string>();
  const parameters = new Map<string, Set<string>>();
  const followed = new Set<string>();
  const addLinks = ({ trace, materials }: ResolvedMaterials, isShown: boolean): void => {
    // The first step is the mesh itself. Following its materials must not mark it as used.
    collector.addTrace(trace.slice(1), isShown);
    for (const { link, value, from = '' } of isShown ? trace : []) {
      if (link !== 'material') continue;
      for (const entry of [value, templateEntry(value)])
        entries.add(`${from.toLowerCase()} ${entry}`);
    }
    const values = materials.flatMap((material) => Object.entries(material?.values ?? {}));
    for (const [parameter, { type, value }] of values) {
      if (type !== 'resource') continue;
      collector.addPath(value, isShown);
      if (isShown) memo(parameters, value, () => new Set<string>()).add(parameter);
    }
  };

  for (const alike of groupBy(meshes, (mesh) => materialsKey(collector.game, mesh)).values()) {
    const [mesh] = alike;
    const { path, geometry } = mesh;
    const names = new Set(geometry.appearances.map(({ name }) => name));
    const byAppearance = groupBy(
      alike.flatMap(({ uses }) => uses),
      ({ component: { meshAppearance } }) =>
        names.has(meshAppearance) ? meshAppearance : geometry.appearances.at(0)?.name,
    );
    const isReplacement = alike.some((one) => one.isReplacement);
    const offered = new Set(alike.flatMap((one) => [...one.offered]));
    for (const { name, materialSource } of uniqueBy(geometry.appearances, (one) => one.name)) {
      const uses = byAppearance.get(name) ?? [];
      const isShown = uses.length > 0 || isReplacement || offered.has(name);
      // A patch's templates take their context from the mesh that it patches.
      if (!isShown && geometry.chunks.length === 0) continue;
      // A patched-in appearance that nothing draws is followed for one target only.
      const patched = materialSource && `${materialSource} ${name}`;
      if (patched && !isShown && followed.has(patched)) continue;
      if (patched) followed.add(patched);
      const resolved = await collector.game.resolveMaterials(path, name);
      addLinks(resolved, isShown);
      const looks = uses.map(({ look }) => look);
      for (const note of resolved.notes)
        collector.addNote(note, isShown && !isMasked(note, resolved, mesh, uses), looks);
    }
    await collector.pause('meshes', meshes.length, meshes.length);
  }
  return { entries, parameters };
}
