import { type Note, type Part, partsToDraw, type Plan } from '@v/body-plan';
import { createFitCache, type BodyShape } from '@v/fit';
import { type CoverVerdict, holdCovers } from '../cover/hold-covers.js';
import { RigError } from '../errors.js';
import { fitParts } from '../layering/fit-parts.js';
import { liesOnSkin } from '../layering/layer-roles.js';
import { DecalSettler, listFittedSkins } from '../layering/settle-decals.js';
import { type PoseChoice, type PoseSet, PoseSets } from '../pose/pose-set.js';
import { Recent } from '../recent.js';
import { shapeParts } from '../shaping/shape-parts.js';
import { Shaper } from '../shaping/shapes.js';
import { SkeletonBuilder } from '../skeleton/skeleton-builder.js';
import type { FigureAssets } from './assets.js';
import { bindPart } from './bind-parts.js';
import { draftParts, markMisplaced } from './draft-parts.js';
import type { Draft } from './draft.js';
import type { Figure, FigureOptions, FigurePart, FitMode } from './figure.js';
import { finishPart, type FinishedChunks } from './finish-part.js';
import type { PreparedMesh } from './prepare-mesh.js';

/** Builds figures, and redoes only what differs from the ones that it built lately. */
export interface FigureBuilder {
  build(plan: Plan, assets: FigureAssets, options?: FigureOptions): Figure;
}

const FIT_MODES: readonly FitMode[] = ['off', 'support', 'tailor'];

/** What the tailor takes, in metres. */
const LEAST_GAP = 0.0005;
const MOST_GAP = 0.02;

const MESHES_KEPT = 192;
const PARTS_KEPT = 256;
const BODY_SHAPES_KEPT = 4;
const VERDICTS_KEPT = 16;

function checkOptions({ fit, gap = LEAST_GAP, maxStretch = 1 }: FigureOptions): void {
  const refuse = (message: string): never => {
    throw new RigError('bad-option', message);
  };
  if (fit !== undefined && !FIT_MODES.includes(fit))
    refuse(`The fit is "${fit}"; it must be one of ${FIT_MODES.join(', ')}`);
  if (!(gap >= LEAST_GAP && gap <= MOST_GAP))
    refuse(`The gap is ${gap}; it must be from ${LEAST_GAP} to ${MOST_GAP} metres`);
  if (!(maxStretch >= 1)) refuse(`The most stretch is ${maxStretch}; it must be at least 1`);
}

/** What draws and what stands by. `coverFault` says why the covers, though there, do not do. */
function chooseParts(
  plan: Plan,
  lost: readonly string[],
  coverFault: string | undefined,
  notes: Note[],
): { drawn: readonly Part[]; standby: readonly Part[] } {
  const isFaulty = ({ id, censor }: Part): boolean => censor === 'cover' && !lost.includes(id);
  const faulty = coverFault ? plan.parts.filter(isFaulty) : [];
  const chosen = partsToDraw(plan, [...lost, ...faulty.map(({ id }) => id)], coverFault);
  notes.push(...chosen.notes);
  const has = (role: Part['censor']): boolean => chosen.parts.some(({ censor }) => censor === role);
  return {
    // Over the twin, a faulty cover does no harm.
    drawn: has('twin') ? [...chosen.parts, ...faulty] : chosen.parts,
    standby:
      has('covered') && !plan.standby.some(({ id }) => lost.includes(id)) ? plan.standby : [],
  };
}

/** A builder for a V that changes: putting on one garment redoes only what it touches. */
export function createFigureBuilder(): FigureBuilder {
  const meshes = new Recent<PreparedMesh>(MESHES_KEPT);
  const shaper = new Shaper();
  const bodies = new Recent<BodyShape>(BODY_SHAPES_KEPT);
  const poseSets = new PoseSets();
  const verdicts = new Recent<CoverVerdict>(VERDICTS_KEPT);
  const cache = createFitCache();
  const settler = new DecalSettler();
  const finished = new Recent<FinishedChunks>(PARTS_KEPT);

  function build(plan: Plan, assets: FigureAssets, options: FigureOptions = {}): Figure {
    checkOptions(options);
    const { animation, resources } = assets;
    const notes = [...plan.notes, ...(assets.notes ?? [])];
    const { drafts: unbound, lost } = draftParts(plan, assets, meshes, notes);

    const joints = new SkeletonBuilder(animation);
    const drafts = unbound.map((draft) => bindPart(draft, joints, shaper, notes));
    const skeleton = joints.finish();
    const poses = (choice?: PoseChoice): PoseSet => poseSets.get({ skeleton, animation }, choice);

    markMisplaced(drafts, notes);
    const leftBehind = shapeParts(drafts, plan, options, { shaper, bodies });
    const coverFault = leftBehind.some(({ planned }) => planned.censor === 'cover')
      ? 'the cover does not follow the body’s shape'
      : holdCovers(drafts, { gender: plan.gender, skeleton, poses, resources }, verdicts, notes);

    const chosen = chooseParts(plan, [...lost.keys()], coverFault, notes);
    const byId = new Map(drafts.map((draft) => [draft.planned.id, draft]));
    const [drawn, standby] = [chosen.drawn, chosen.standby].map((parts) =>
      parts.map(({ id }) => byId.get(id)!),
    );
    const fitted = fitParts(drawn, standby, {
      options,
      cache,
      poses: () => poses(options),
      notes,
    });
    const skins = listFittedSkins(drawn, fitted);
    for (const draft of drawn) {
      if (liesOnSkin(draft.planned, draft.materials))
        draft.shape = settler.settle(draft, skins, shaper);
    }

    const finish = (draft: Draft): FigurePart => finishPart(draft, fitted.get(draft), finished);
    return {
      plan,
      parts: drawn.map(finish),
      standby: standby.map(finish),
      lost,
      resources,
      skeleton,
      animation,
      notes,
    };
  }
  return { build };
}

/**
 * Binds, shapes and fits a plan's parts: creator morphs, shape transfer, rule morphs, the cover,
 * then layering. A cover that is lost or hides too little brings in the censored twin, or takes
 * the body away.
 */
export function buildFigure(plan: Plan, assets: FigureAssets, options?: FigureOptions): Figure {
  return createFigureBuilder().build(plan, assets, options);
}
