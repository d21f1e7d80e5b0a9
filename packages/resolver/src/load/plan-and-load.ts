import type { Gender, Note, Plan } from '@v/body-plan';
import type { Game } from '../game-types.js';
import { genderOfParts, otherBodyNotes } from '../loose/bound-gender.js';
import { loadLooseFiles, type LooseOptions } from '../loose/load-loose-files.js';
import type { LooseFile } from '../loose/loose-depot.js';
import { type PlanRequest, RequestError } from '../request.js';
import type { Assets } from './assets.js';

/** What to show: the V of a `request`, loose `files`, or with both the files on that V. */
export type Subject =
  | { readonly game: Game; readonly request: PlanRequest; readonly files?: readonly LooseFile[] }
  | { readonly game?: Game; readonly request?: undefined; readonly files: readonly LooseFile[] };

export interface PlanAndLoadOptions extends Omit<LooseOptions, 'game'> {
  /** Leaves out, with a note, an item or choice that the install lacks, instead of throwing. */
  readonly skipUnknown?: boolean;
}

/** All that `buildFigure` needs. */
export interface Loaded {
  readonly plan: Plan;
  readonly assets: Assets;
  /** The request as it was planned: less what was left out, and with the gender that loose files gave. */
  readonly request: PlanRequest;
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
      notes.push({
        code: 'left-out',
        error: error.code,
        part,
        message: `Left out: ${error.message}`,
      });
    }
  }
  await attempt(asked.arms, { arms: asked.arms });
  await attempt(asked.body, { body: asked.body });
  for (const [option, value] of Object.entries(asked.choices ?? {})) {
    await attempt(option, { choices: { ...request.choices, [option]: value } });
  }
  for (const record of asked.wear ?? [])
    await attempt(record, { wear: [...(request.wear ?? []), record] });
  return request;
}

async function loadV(game: Game, asked: PlanRequest, options: PlanAndLoadOptions): Promise<Loaded> {
  let request = asked;
  const plan = await game.plan(request).catch(async (error: unknown) => {
    if (!options.skipUnknown || !(error instanceof RequestError)) throw error;
    const notes: Note[] = [];
    request = await withoutUnknown(game, request, notes);
    const known = await game.plan(request);
    return { ...known, notes: [...notes, ...known.notes] };
  });
  return { request, plan, assets: await game.load(plan, options) };
}

function putOn({ request, plan, assets }: Loaded, loose: Omit<Loaded, 'request'>): Loaded {
  // On V, a file named as a body part is a skintight item, and follows her shape as one does.
  const worn = loose.plan.parts.map((part) =>
    part.layer === 'body' ? { ...part, section: 'item' as const } : part,
  );
  const looseNotes = (loose.assets.notes ?? []).filter(({ code }) => code !== 'other-body');
  return {
    request,
    plan: { ...plan, parts: [...plan.parts, ...worn], notes: [...plan.notes, ...loose.plan.notes] },
    assets: {
      ...assets,
      parts: new Map([...assets.parts, ...loose.assets.parts]),
      lost: new Map([...assets.lost, ...loose.assets.lost]),
      resources: new Map([...assets.resources, ...loose.assets.resources]),
      notes: [
        ...(assets.notes ?? []),
        ...looseNotes,
        ...otherBodyNotes(worn, loose.assets, plan.gender),
      ],
    },
  };
}

/**
 * Plans and loads a V, loose files, or loose files on a V. Where neither the request nor its save
 * gives a gender, the files' binds do.
 *
 * @example
 * const { plan, assets } = await planAndLoad({ game, request: {}, files: [['t2_coat.glb', bytes]] });
 * const figure = buildFigure(plan, assets);
 */
export async function planAndLoad(
  subject: Subject,
  options: PlanAndLoadOptions = {},
): Promise<Loaded> {
  const { files = [] } = subject;
  if (!subject.request) {
    return { ...(await loadLooseFiles(files, { ...options, game: subject.game })), request: {} };
  }
  const { game, request } = subject;
  if (files.length === 0) return loadV(game, request, options);
  const { whatIf } = request;
  const loose = await loadLooseFiles(files, {
    ...options,
    game,
    whatIf,
    gender: undefined,
    posable: false,
  });
  const gender: Gender | undefined =
    request.gender ?? (request.save ? undefined : genderOfParts(loose.plan.parts, loose.assets));
  return putOn(await loadV(game, { ...request, gender }, options), loose);
}
