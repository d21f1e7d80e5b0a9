import type { ResolvedComponent } from '../appearance/resolved-component.js';
import type { Patch } from '../archive-xl/resource-rules.js';
import type { Game } from '../game-types.js';
import { groupBy, unique } from './collections.js';
import type { ModFiles } from './mod-files.js';
import type { ItemLook, ModItem } from './mod-items.js';
import { namesBody, pathOnBody } from './refit-paths.js';

/** A component that an item draws in one state. */
export interface MeshUse {
  readonly look: ItemLook;
  readonly component: ResolvedComponent;
}

/** A `.mesh` or `.morphtarget` whose bytes a mod supplies. `game.resources.geometry` opens it. */
export interface ModMesh {
  /** Its own path, or that of a link or copy that leads to one of the mod's files. */
  readonly path: string;
  /** Empty when no item draws it. */
  readonly uses: readonly MeshUse[];
  /** The patches that it gets, in order. Their sources hold the materials of a stripped refit. */
  readonly patches: readonly Patch[];
}

/** Each component that each look draws. */
export const meshUses = (looks: readonly ItemLook[]): MeshUse[] =>
  looks.flatMap((look) =>
    look.components.flatMap((component) =>
      component.enabled === false ? [] : { look, component },
    ),
  );

/** Where the component looks for its mesh on the body `tag`. Nothing if its path has no `{body}`. */
export function refitPath({ look, component }: MeshUse, tag: string): string | undefined {
  const template = component.source.drawable?.geometry ?? '';
  if (!template.startsWith('*') || !namesBody(template)) return undefined;
  // A mesh that stands in for other feet is the one for flat feet.
  const feet = component.fellBack.includes('feet') ? 'Flat' : look.state.feet;
  return pathOnBody(template, look.item.appearanceName, { ...look.state, feet }, tag);
}

/** A mod's meshes, each with the states of `items` that draw it. */
export function listModMeshes(
  { resources }: Game,
  files: ModFiles,
  items: readonly ModItem[],
): ModMesh[] {
  const uses = meshUses(items.flatMap(({ looks }) => looks));
  const byPath = groupBy(uses, ({ component }) => component.geometry);
  const drawn = [...byPath.keys()].filter((path) => files.supplies(path));
  return unique([...files.paths('mesh', 'morphtarget'), ...drawn]).map((path) => ({
    path,
    uses: byPath.get(path) ?? [],
    patches: resources.rules.patchesOf(resources.locate(path)?.identity ?? 0n),
  }));
}
