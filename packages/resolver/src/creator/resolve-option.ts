import { assemble, type Assembly } from '../appearance/assemble.js';
import { CUSTOMIZATION_SCOPE, inventDefinition } from '../archive-xl/invented-definition.js';
import { type Context, perGame } from '../context.js';
import type { Note } from '../notes.js';
import { type TraceStep, Trail } from '../trail.js';

export interface ResolvedOption extends Omit<Assembly, 'overrides'> {
  /** A file or a name on the way did not resolve. */
  readonly broken: boolean;
  readonly notes: readonly Note[];
  readonly trace: readonly TraceStep[];
}

/** Faults after which the option still draws. */
const HARMLESS = ['mesh-appearance-missing', 'patch-or-link-dead'];
const isBreak = ({ code }: Note): boolean => !HARMLESS.includes(code);

async function follow(
  { resources }: Context,
  written: string,
  name: string,
  trail: Trail,
): Promise<Assembly | undefined> {
  const app = await resources.spell(written);
  const fault = { code: 'app-definition-missing', field: 'resource' };
  const file = await trail.open('appearance file', app, fault, () => resources.appearances(app));
  if (!file) return undefined;
  trail.notes.push(...file.notes);
  const overridesInline = resources.inScope(CUSTOMIZATION_SCOPE, app);
  const own = file.definitions.find((definition) => definition.name === name);
  const definition =
    own ?? (overridesInline ? inventDefinition(file.definitions, name) : undefined);
  if (!definition) {
    const names = file.definitions.map((one) => one.name);
    const where = { ...fault, file: app, field: 'appearances' };
    trail.missing(where, `${app} has no definition "${name}".`, name, names);
    return undefined;
  }
  trail.step('definition', name, own ? {} : { detail: 'made up by ArchiveXL from another one' });
  return assemble(definition, {
    resources,
    trail: trail.below(),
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
    const trail = new Trail(option);
    const assembly = await follow(context, app, definition, trail);
    const { components = [], rigs = [], all = [] } = assembly ?? {};
    const { notes, steps: trace } = trail;
    return { components, rigs, all, broken: notes.some(isBreak), notes, trace };
  },
);
