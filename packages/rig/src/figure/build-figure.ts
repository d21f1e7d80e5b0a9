import { partsToDraw, type Part, type Plan } from '@v/body-plan';
import type { Assets } from '@v/formats';
import { RigError } from '../errors.js';
import { createFitCache, type BodyShape } from '@v/fit';
import { SkeletonBuilder } from '../skeleton/skeleton-builder.js';
import { bindPart } from './bind-parts.js';
import { findBuriedCovers } from './buried-covers.js';
import { createDraft, type Draft } from './draft.js';
import type { Figure, FigureNote, FigureOptions, FigurePart, FitMode } from './figure.js';
import { finishPart, type FinishedChunks } from './finish-part.js';
import { fitParts } from './fit-parts.js';
import { liesOnSkin } from './layer-roles.js';
import { prepareMesh, type PreparedMesh } from './prepare-mesh.js';
import { Recent } from './recent.js';
import { DecalSettler, listFittedSkins } from './settle-decals.js';
import { shapeParts } from './shape-parts.js';
import { Shaper } from './shapes.js';

/** Builds figures, and redoes only what differs from the ones that it built lately. */
export interface FigureBuilder {
  build(plan: Plan, assets: Assets, options?: FigureOptions): Figure;
}

export const FIT_MODES: readonly FitMode[] = ['off', 'support', 'tailor'];

const MESHES_KEPT = 192;
const PARTS_KEPT = 256;
const BODY_SHAPES_KEPT = 4;

function draftParts(
  plan: Plan,
  assets: Assets,
  meshes: Recent<PreparedMesh>,
  notes: FigureNote[],
): { drafts: Map<string, Draft>; lost: Map<string, string> } {
  const drafts = new Map<string, Draft>();
  const lost = new Map<string, string>();
  const lose = ({ id, component }: Part, why: string): void => {
    drafts.delete(id);
    lost.set(id, why);
    notes.push({ code: 'unusable-part', message: `${component} is not drawn. ${why}`, part: id });
  };
  for (const planned of [...plan.parts, ...plan.standby]) {
    const { id } = planned;
    const loaded = assets.parts.get(id);
    if (!loaded) {
      lost.set(id, assets.lost.get(id) ?? 'it was not loaded');
      continue;
    }
    const prepared = meshes.get(loaded.meshKey, () => prepareMesh(loaded.mesh, loaded.meshKey));
    const draft = createDraft(planned, loaded, prepared);
    if (typeof draft === 'string') lose(planned, draft);
    else drafts.set(id, draft);
  }
  // One part of the twin may draw nothing: the game's skin brings a seam that only casts shadows.
  const twins = [...drafts.values()].filter(({ planned }) => planned.censor === 'twin');
  if (!twins.some(({ materials }) => materials.some(Boolean))) {
    for (const { planned } of twins) lose(planned, `${planned.geometry} has no chunk to draw`);
  }
  return { drafts, lost };
}

/** What draws and what stands by, given the lost parts and the covers that may no longer fit. */
function chooseParts(
  plan: Plan,
  lost: readonly string[],
  outgrown: readonly Part[],
  notes: FigureNote[],
): { drawn: readonly Part[]; standby: readonly Part[] } {
  const chosen = partsToDraw(plan, [...lost, ...outgrown.map(({ id }) => id)]);
  const isCovered = chosen.parts.some(({ censor }) => censor === 'covered');
  const standby =
    isCovered && !plan.standby.some(({ id }) => lost.includes(id)) ? plan.standby : [];
  if (outgrown.length === 0 || !chosen.parts.some(({ censor }) => censor === 'twin')) {
    notes.push(...chosen.notes);
    return { drawn: chosen.parts, standby };
  }
  const message = 'The censored skin is drawn, because the cover does not follow the body’s shape.';
  notes.push({ code: 'censored-twin', message });
  return { drawn: [...chosen.parts, ...outgrown], standby };
}

/** A builder for a V that changes: putting on one garment redoes only what it touches. */
export function createFigureBuilder(): FigureBuilder {
  const meshes = new Recent<PreparedMesh>(MESHES_KEPT);
  const caches = { shaper: new Shaper(), bodies: new Recent<BodyShape>(BODY_SHAPES_KEPT) };
  const buried = new Recent<boolean>(PARTS_KEPT);
  const fitCache = createFitCache();
  const settler = new DecalSettler();
  const finished = new Recent<FinishedChunks>(PARTS_KEPT);

  function build(plan: Plan, assets: Assets, options: FigureOptions = {}): Figure {
    if (options.fit !== undefined && !FIT_MODES.includes(options.fit)) {
      throw new RigError(
        'bad-option',
        `The fit is "${options.fit}"; it must be one of ${FIT_MODES.join(', ')}`,
      );
    }
    const notes: FigureNote[] = [];
    const { drafts, lost } = draftParts(plan, assets, meshes, notes);

    const skeleton = new SkeletonBuilder(assets.animation);
    const all = [...drafts.values()];
    const bindings = new Map(
      all.map((draft) => [draft, bindPart(draft, skeleton, caches.shaper, notes)]),
    );
    const unshaped = shapeParts(all, plan, options.shapeTransfer ?? true, caches);
    const outgrown = [...new Set([...unshaped, ...findBuriedCovers(all, buried)])]
      .map(({ planned }) => planned)
      .filter(({ censor }) => censor === 'cover');

    const chosen = chooseParts(plan, [...lost.keys()], outgrown, notes);
    const drawn = chosen.drawn.map(({ id }) => drafts.get(id)!);
    const standby = chosen.standby.map(({ id }) => drafts.get(id)!);
    const fitted = fitParts(drawn, standby, options, fitCache, notes);
    const skins = listFittedSkins(drawn, fitted);
    for (const draft of drawn) {
      if (liesOnSkin(draft.planned, draft.materials))
        draft.shape = settler.settle(draft, skins, caches.shaper);
    }
    const finish = (draft: Draft): FigurePart =>
      finishPart(draft, bindings.get(draft)!, fitted.get(draft), finished);
    return {
      plan,
      parts: drawn.map(finish),
      standby: standby.map(finish),
      lost,
      resources: assets.resources,
      skeleton: skeleton.finish(),
      animation: assets.animation,
      notes,
    };
  }
  return { build };
}

/**
 * Shapes, fits and binds a plan's parts: creator morphs, shape transfer, rule morphs, then
 * layering by score. A lost cover brings in the censored twin, or takes the body away.
 */
export function buildFigure(plan: Plan, assets: Assets, options?: FigureOptions): Figure {
  return createFigureBuilder().build(plan, assets, options);
}
