import type { Gender } from '@v/body-plan';
import { type Component, type Entity, MORPH_COMPONENT } from '@v/formats';
import { assemble, type Assembly } from '../appearance/assemble.js';
import { snakeCase } from '../archive-xl/substitution.js';
import { type Context, perGame } from '../context.js';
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

/** The declared body types whose tag V carries. The entity's own tags come before any component's. */
export function activeBodies(
  context: Context,
  player: Entity | undefined,
  creatorComponents: readonly Component[],
): string[] {
  const declared = [...declaredBodies(context).keys()];
  const among = (tags: readonly string[]): string[] =>
    declared.filter((name) => tags.includes(`Body:${name}`));
  const byComponent = [...(player?.components ?? []), ...creatorComponents]
    .reverse()
    .flatMap(({ name, className, tags }) =>
      among([name, ...(className === MORPH_COMPONENT ? tags : [])]),
    );
  return [
    ...new Set([
      ...among([...(player?.tags ?? []), ...(player?.visualTags ?? [])]),
      ...byComponent,
    ]),
  ];
}

/** The declared name for what a user typed, such as `Body:EBB` or `ebb`; else the text itself. */
export function bodyNamed(context: Context, typed: string): string {
  const name = typed.trim().replace(/^Body:/, '');
  const known = [BASE_BODY, ...declaredBodies(context).keys()];
  const isMeant = (body: string): boolean =>
    snakeCase(body) === snakeCase(name) || body.toLowerCase() === name.toLowerCase();
  return known.includes(name) ? name : (known.find(isMeant) ?? (name || BASE_BODY));
}
