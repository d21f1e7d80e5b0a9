import { assemble, type Assembly } from '../appearance/assemble.js';
import { CUSTOMIZATION_SCOPE, inventDefinition } from '../archive-xl/invented-definition.js';
import { type Context, perGame } from '../context.js';
import { stateAttributes } from '../items/item-state.js';
import type { ItemState } from '../items/resolved-item.js';
import type { Note } from '../notes.js';
import { type TraceStep, Tracer } from '../tracer.js';

export interface ResolvedOption extends Omit<Assembly, 'overrides'> {
  /** A file or a name on the way did not resolve. */
  readonly broken: boolean;
  readonly notes: readonly Note[];
  readonly trace: readonly TraceStep[];
}

/** Faults after which the option still draws. */
const HARMLESS: readonly Note['code'][] = [
  'mesh-appearance-missing',
  'patch-or-link-dead',
  'patch-ignored',
  'patch-tags-no-schema',
  'body-fallback',
  'feet-fallback',
];
const isBreak = ({ code }: Note): boolean => !HARMLESS.includes(code);

async function follow(
  { resources }: Context,
  written: string,
  name: string,
  state: ItemState | undefined,
  tracer: Tracer,
): Promise<Assembly | undefined> {
  const app = await resources.spell(written);
  const reference = { code: 'app-definition-missing', field: 'resource' } as const;
  const file = await tracer.open('appearance file', app, reference, () =>
    resources.appearances(app),
  );
  if (!file) return undefined;
  tracer.notes.push(...file.notes);
  const overridesInline = resources.inScope(CUSTOMIZATION_SCOPE, app);
  const own = file.definitions.find((definition) => definition.name === name);
  const definition =
    own ?? (overridesInline ? inventDefinition(file.definitions, name) : undefined);
  if (!definition) {
    const names = file.definitions.map((one) => one.name);
    const where = { ...reference, file: app, field: 'appearances' };
    tracer.missing(where, `${app} has no definition "${name}".`, name, names);
    return undefined;
  }
  tracer.step('definition', name, own ? {} : { detail: 'made up by ArchiveXL from another one' });
  return assemble(definition, {
    resources,
    tracer: tracer.below(),
    app,
    attributes: state && stateAttributes(state),
    overridesInline,
  });
}

const resolveInState = perGame(
  async (
    context: Context,
    option: string,
    app: string,
    definition: string,
    state?: ItemState,
  ): Promise<ResolvedOption> => {
    const tracer = new Tracer(option);
    const assembly = await follow(context, app, definition, state, tracer);
    const { components = [], rigs = [], all = [], readsAttributes = false } = assembly ?? {};
    const { notes, steps: trace } = tracer;
    return { components, rigs, all, readsAttributes, broken: notes.some(isBreak), notes, trace };
  },
);

/** From a creator option's `(app, definition)` to its components, for a V in this state. */
export async function resolveOption(
  context: Context,
  option: string,
  app: string,
  definition: string,
  state?: ItemState,
): Promise<ResolvedOption> {
  // Nearly every option is the same in all states, and so is resolved once.
  const plain = await resolveInState(context, option, app, definition);
  return state && plain.readsAttributes
    ? resolveInState(context, option, app, definition, state)
    : plain;
}
