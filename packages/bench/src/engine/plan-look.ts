import type { Plan } from '@v/body-plan';
import type { Assets } from '@v/formats';
import { decompress } from '@v/formats/kraken';
import { type Game, loadLooseFiles, type Note, type PlanRequest, RequestError } from '@v/resolver';
import type { Look } from './api.js';
import type { Mounted, ReportActivity } from './sources.js';

/** The code of the note for an item or choice that the look names and the sources lack. */
export const LEFT_OUT = 'left-out';

export interface Loaded {
  /** The look's request, less what was left out. */
  readonly request: PlanRequest;
  readonly plan: Plan;
  readonly assets: Assets;
  readonly notes: readonly Note[];
}

function requestFor(look: Look, { save, morphRules }: Mounted): PlanRequest {
  const fits = save && (look.gender ?? save.save.creator.gender) === save.save.creator.gender;
  return { ...look, save: fits ? save.save : undefined, morphRules: look.morphRules ?? morphRules };
}

/** Adds the request's items and choices one at a time, and keeps those that the game knows. */
async function withoutUnknown(game: Game, asked: PlanRequest, notes: Note[]): Promise<PlanRequest> {
  let request: PlanRequest = { ...asked, wear: [], choices: {}, arms: '', body: undefined };
  async function attempt(part: string | undefined, change: PlanRequest): Promise<void> {
    try {
      await game.plan({ ...request, ...change });
      request = { ...request, ...change };
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      notes.push({ code: LEFT_OUT, part, message: `Left out: ${error.message}` });
    }
  }
  await attempt(asked.arms, { arms: asked.arms });
  await attempt(asked.body, { body: asked.body });
  for (const [option, value] of Object.entries(asked.choices ?? {})) {
    await attempt(option, { choices: { ...request.choices, [option]: value } });
  }
  for (const record of asked.wear ?? [])
    await attempt(record, { wear: [...request.wear!, record] });
  return request;
}

async function loadV(look: Look, mounted: Mounted, report: ReportActivity): Promise<Loaded> {
  const { game } = mounted;
  const notes: Note[] = [];
  let request = requestFor(look, mounted);
  const plan = await game.plan(request).catch(async (error: unknown) => {
    if (!(error instanceof RequestError)) throw error;
    request = await withoutUnknown(game, request, notes);
    return game.plan(request);
  });
  const assets = await game.load(plan, {
    onProgress: (progress) => report({ label: 'Loading parts', ...progress }),
  });
  return { request, plan, assets, notes };
}

/** Plans and loads V, the loose files, or the loose files on V. */
export async function loadLook(
  look: Look,
  mounted: Mounted,
  report: ReportActivity,
): Promise<Loaded> {
  if (mounted.loose.length === 0) return loadV(look, mounted, report);
  const { game } = mounted;
  const gender = look.looseOnly ? (look.gender ?? 'female') : undefined;
  const loose = await loadLooseFiles(mounted.loose, {
    game,
    decompress,
    whatIf: look.whatIf,
    gender,
  });
  if (look.looseOnly) return { ...loose, request: {}, notes: [] };

  const { plan, assets, ...rest } = await loadV(look, mounted, report);
  return {
    ...rest,
    plan: {
      ...plan,
      parts: [...plan.parts, ...loose.plan.parts],
      notes: [...plan.notes, ...loose.plan.notes],
    },
    assets: {
      ...assets,
      parts: new Map([...assets.parts, ...loose.assets.parts]),
      lost: new Map([...assets.lost, ...loose.assets.lost]),
      resources: new Map([...assets.resources, ...loose.assets.resources]),
      notes: [...(assets.notes ?? []), ...(loose.assets.notes ?? [])],
    },
  };
}
