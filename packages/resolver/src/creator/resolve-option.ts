import { assemble, type Assembly } from '../appearance/assemble.js';
import { CUSTOMIZATION_SCOPE, inventDefinition } from '../archive-xl/invented-definition.js';
import { type Context, perGame } from '../context.js';
import type { Note } from '../notes.js';
import { type TraceStep, Tracer } from '../tracer.js';

export interface ResolvedOption extends Omit<Assembly, 'overrides'> {
  /** A file or a name on the way did not resolve. */
  readonly broken: boolean;
  readonly notes: readonly Note[];
  readonly trace: readonly TraceStep[];
}

/** Faults after which the option still draws. */
const HARMLESS: readonly Note['code'][] = ['mesh-appearance-missing', 'patch-or-link-dead'];
const isBreak = ({ code }: Note): boolean => !HARMLESS.includes(code);

async function follow(
  { resources }: Context,
  written: string,
  name: string,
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

    overridesInline,
  });
}

/** From a creator option's `(app, definition)` to its components. */
export const resolveOption = perGame(
  async (
    context: Context,
    option: string,
    app: string,
    definition: string,
  ): Promise<ResolvedOption> => {
    const tracer = new Tracer(option);
    const assembly = await follow(context, app, definition, tracer);
    const { components = [], rigs = [], all = [] } = assembly ?? {};
    const { notes, steps: trace } = tracer;
    return { components, rigs, all, broken: notes.some(isBreak), notes, trace };
  },
);
