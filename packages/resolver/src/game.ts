import { RULES } from '@v/body-plan';
import { withTagOverrides } from './archive-xl/tag-overrides.js';
import { DEFAULT_LANGUAGE, openLabels } from './catalog/labels.js';
import { listArms, listBodies, listClips, listItems, listOptions } from './catalog/lists.js';
import { CONSTANTS } from './constants.js';
import type { Context } from './context.js';
import { bodyNamed } from './creator/player.js';
import { resolveOption } from './creator/resolve-option.js';
import { doctor } from './doctor/doctor.js';
import type { Game, GameOptions } from './game-types.js';
import { withRefitBodies } from './inventory/refit-bodies.js';
import { rememberedClothing } from './items/item-record.js';
import { resolveItem } from './items/resolve-item.js';
import { loadMesh } from './load/load-mesh.js';
import { loadPlan } from './load/load-plan.js';
import { resolveMaterials } from './materials/resolve-materials.js';
import { uniqueNotes } from './notes.js';
import { chooseV } from './plan/choose-v.js';
import { planGame } from './plan/plan-game.js';
import { explain, explainPart } from './report/explain.js';
import { DecodeCache } from './resources/decode-cache.js';
import { Resources } from './resources/resources.js';
import type { Install, InstallSources } from './sources/install.js';
import { mountInstall } from './sources/mount-install.js';

export function createContext(install: Install, options: GameOptions, cache: DecodeCache): Context {
  const { rules = RULES, constants = CONSTANTS, language = DEFAULT_LANGUAGE } = options;
  const resources = new Resources(install, cache, constants);
  return {
    install,
    resources,
    rules: withTagOverrides(rules, install.xlFiles),
    constants,
    language,
    notes: uniqueNotes([...install.notes, ...resources.rules.notes]),
  };
}

function gameOver(install: Install, options: GameOptions, cache: DecodeCache): Game {
  cache.beginMount();
  const context = createContext(install, options, cache);
  const { resources, rules, notes } = context;
  const game: Game = {
    install,
    resources,
    rules,
    notes,
    plan: async (request = {}) => (await planGame(context, request)).plan,
    load: (plan, loadOptions = {}) => loadPlan(context, plan, loadOptions),
    listItems: () => listItems(context),
    listOptions: (request = {}) => listOptions(context, request),
    listBodies: async (gender = 'female') =>
      withRefitBodies(game, gender, await listBodies(context, gender)),
    listClips: (gender = 'female') => listClips(context, gender),
    listArms: () => listArms(context),
    label: async (key) => (await openLabels(context))(key),
    async describe(request = {}) {
      const { selection: _, ...described } = (await chooseV(context, request)).chosen;
      return described;
    },
    async resolveItem(name, state) {
      const { record, area } = await rememberedClothing(context, name);
      return resolveItem(context, record, area, {
        ...state,
        body: bodyNamed(context, state.body ?? ''),
      });
    },
    resolveDefinition: (app, definition, state) =>
      resolveOption(context, app, app, definition, state),
    loadMesh: async (geometry) => (await loadMesh(resources, geometry)).mesh,
    resolveMaterials: (geometry, appearance) => resolveMaterials(context, geometry, appearance),
    explain: (thing, request = {}) => explain(context, thing, request),
    explainPart: (part, request = {}) => explainPart(context, part, request),
    doctor: (doctorOptions = {}) => doctor(context, doctorOptions),
    reopen: async () => gameOver(await install.reopen(), options, cache),
  };
  return game;
}

/** A game over an install that is already mounted. */
export function createGame(install: Install, options: GameOptions = {}): Game {
  return gameOver(install, options, new DecodeCache());
}

/**
 * Mounts a game and its mods, in any runtime. `openGame` in `@v/resolver/node` takes paths.
 *
 * @example
 * const game = await mountGame({ game: sampleFiles() });
 * const plan = await game.plan({ gender: 'male' });
 */
export async function mountGame(sources: InstallSources, options: GameOptions = {}): Promise<Game> {
  return createGame(await mountInstall(sources, options), options);
}
