import { depotHash, type Mesh } from '@v/formats';
import { isHashPath } from '@v/formats/internal';
import type { Geometry, GeometryResource } from '@v/resolver';
import { groupBy, type ItemLook, memo, type ModMesh, unique } from '@v/resolver/internal';
import { isGamePath } from '../game-facts.js';
import type { Collector } from './collector.js';
import type { DrawnAppearances } from './follow-definitions.js';

/** One of the mod's meshes or morph targets, decoded. */
export interface OwnMesh extends ModMesh {
  /** As stored. */
  readonly file: GeometryResource;
  /** After patches. */
  readonly geometry: Geometry;
  readonly mesh: Mesh;
  /** The looks that draw it. */
  readonly looks: readonly ItemLook[];
  /** The appearances that creator options and replaced definitions ask of it. */
  readonly offered: ReadonlySet<string>;
  /** It takes the place of one of the game's, which may draw it in any appearance. */
  readonly isReplacement: boolean;
  /** An item, a creator option or the game itself draws it, so its faults show. */
  readonly isUsed: boolean;
}

/** Decodes the mod's meshes. One that cannot be read leaves a note. */
export async function openMeshes(
  collector: Collector,
  listed: readonly ModMesh[],
  drawn: DrawnAppearances,
): Promise<OwnMesh[]> {
  const { game } = collector;
  const decoded = new Map<unknown, Promise<Mesh>>();
  // Through links and patches, thousands of paths can share one file's vertices: decode those once.
  const decode = (path: string, { kind, blob }: Geometry): Promise<Mesh> =>
    kind === 'mesh'
      ? memo(decoded, game.resources.locate(blob)?.file.hash, () => game.loadMesh(blob))
      : game.loadMesh(path);
  const meshes: OwnMesh[] = [];
  for (const [done, entry] of listed.entries()) {
    const { path, uses } = entry;
    await collector.pause('meshes', done, listed.length);
    const file = await collector.read(path, game.resources.geometryFile(path));
    const geometry = file && (await collector.read(path, game.resources.geometry(path)));
    const mesh = geometry && (await collector.read(path, decode(path, geometry)));
    if (!file || !geometry || !mesh) continue;
    const offered = drawn.get(depotHash(path)) ?? new Set<string>();
    const isReplacement = isGamePath(path) || isHashPath(path);
    const isUsed = uses.length > 0 || offered.size > 0 || isReplacement;
    for (const note of geometry.notes) collector.addNote(note, isUsed);
    const looks = unique(uses.map(({ look }) => look));
    meshes.push({ ...entry, file, geometry, mesh, looks, offered, isReplacement, isUsed });
  }
  return meshes;
}

/** Each set of vertices once, as the mesh that stores it, with the uses of all that share it. */
export const distinctMeshes = (meshes: readonly OwnMesh[]): OwnMesh[] =>
  [...groupBy(meshes, ({ mesh }) => mesh).values()].flatMap((sharing) => {
    const holder = sharing.find(({ path, geometry }) => path === geometry.blob);
    if (!holder) return [];
    const uses = sharing.flatMap((one) => one.uses);
    const looks = unique(uses.map(({ look }) => look));
    return { ...holder, uses, looks, isUsed: sharing.some(({ isUsed }) => isUsed) };
  });
