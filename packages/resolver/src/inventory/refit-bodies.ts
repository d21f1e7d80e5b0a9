import type { Gender } from '@v/body-plan';
import type { BodyEntry } from '../catalog/entries.js';
import type { Game } from '../game-types.js';
import { BASE_BODY_TAG } from './item-states.js';
import { ModFiles } from './mod-files.js';
import { listModItems } from './mod-items.js';
import { listModMeshes, refitPath } from './mod-meshes.js';

/** `declared`, and then each other body that one of the given mods has a `{body}` refit for. */
export async function withRefitBodies(
  game: Game,
  gender: Gender,
  declared: readonly BodyEntry[],
): Promise<BodyEntry[]> {
  const bodies = [...declared];
  const known = new Set([BASE_BODY_TAG, ...declared.map(({ attribute }) => attribute)]);
  for (const mod of game.install.mods) {
    const files = await ModFiles.open(game, mod);
    const meshes = listModMeshes(game, files, await listModItems(game, files));
    for (const use of meshes.flatMap(({ uses }) => uses)) {
      const { body = BASE_BODY_TAG, gender: wearer } = use.look.state;
      const file = use.component.geometry;
      if (wearer !== gender || known.has(body) || refitPath(use, body) !== file) continue;
      known.add(body);
      bodies.push({ name: body, attribute: body, active: false, file });
    }
  }
  return bodies;
}
