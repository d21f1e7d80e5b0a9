import type { Gender } from '@v/body-plan';
import type { Entity } from '@v/formats';
import { assemble, type Assembly } from '../appearance/assemble.js';
import { BODY_TAG_PREFIX, bodyTagsOf } from '../archive-xl/body-tags.js';
import { snakeCase } from '../archive-xl/substitution.js';
import { type Context, perGame } from '../context.js';
import { stateAttributes } from '../items/item-state.js';
import type { Note } from '../notes.js';
import { type TraceStep, Tracer } from '../tracer.js';

/** The owner of the meshes that mods patch straight onto the player entity, such as feet. */
export const PLAYER_OPTION = 'player_entity';
export const BASE_BODY = 'BaseBody';

export interface Player {
  readonly path: string;
  /** Absent when the install has none. */
  readonly entity?: Entity;
  readonly components: Assembly['components'];
  readonly notes: readonly Note[];
  readonly trace: readonly TraceStep[];
}

/** The third-person player entity, with its patches. */
export const openPlayer = perGame(async (context: Context, gender: Gender): Promise<Player> => {
  const { resources, constants } = context;
  const path = resources.firstOf(constants.player[gender]);
  const tracer = new Tracer(PLAYER_OPTION);
  const { notes, steps: trace } = tracer;
  const reference = { code: 'player-entity-missing' } as const;
  const entity = await tracer.open('player entity', path, reference, () => resources.entity(path));
  notes.push(...(entity?.notes ?? []));
  const definition = {
    name: PLAYER_OPTION,
    partsValues: [],
    partsOverrides: [],
    visualTags: [],
    resolvedDependencies: [],
    components: entity?.components.filter(({ drawable }) => drawable) ?? [],
  };
  const assembly = await assemble(definition, {
    resources,
    tracer: tracer.below(),
    app: path,
    attributes: stateAttributes({ gender }),
  });
  const visualTags = entity?.visualTags ?? [];
  const components = assembly.components.map((component) => ({ ...component, visualTags }));
  return { path, entity, components, notes, trace };
});

/** Each body type that an `.xl` file declares, with the first file that does. */
export const declaredBodies = perGame(({ install }: Context): ReadonlyMap<string, string> => {
  const bodies = new Map<string, string>();
  for (const { xl, file } of install.xlFiles) {
    for (const { text } of xl.bodyTypes) if (!bodies.has(text)) bodies.set(text, file);
  }
  return bodies;
});

/**
 * The declared body types whose tag V carries. The entity's own tags come first, and then those of
 * components, the last first: `partTags` are those of her clothes and her creator parts.
 */
export function activeBodies(
  context: Context,
  player: Entity | undefined,
  partTags: readonly string[],
): string[] {
  const declared = [...declaredBodies(context).keys()];
  const among = (tags: readonly string[]): string[] =>
    declared.filter((name) => tags.includes(BODY_TAG_PREFIX + name));
  const onEntity = among([...(player?.tags ?? []), ...(player?.visualTags ?? [])]);
  const onComponents = [...partTags, ...bodyTagsOf(player?.components ?? [])];
  return [...new Set([...onEntity, ...onComponents.flatMap((tag) => among([tag]))])];
}

/** The declared name for what a user typed, such as `Body:EBB` or `ebb`; else the text itself. */
export function bodyNamed(context: Context, typed: string): string {
  const name = typed.trim().replace(/^Body:/, '');
  const known = [BASE_BODY, ...declaredBodies(context).keys()];
  const isMeant = (body: string): boolean =>
    snakeCase(body) === snakeCase(name) || body.toLowerCase() === name.toLowerCase();
  return known.includes(name) ? name : (known.find(isMeant) ?? (name || BASE_BODY));
}
