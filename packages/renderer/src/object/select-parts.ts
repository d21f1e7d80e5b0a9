import { type Note, type Part, partsToDraw } from '@v/body-plan';
import type { Figure, FigurePart } from '@v/rig';
import type { Loss } from '../notes.js';
import { type Allocation, emptyAllocation, fitBudget } from '../textures/budget.js';
import { type FormatSupport, LARGEST_SIDE } from '../textures/upload-plan.js';
import { type DescribedPart, describePart, findCoverFault, lossNote } from './describe-part.js';
import { type Display, isRevealing } from './display.js';
import { isClothing } from './layer-colors.js';

export interface Limits {
  /** Bytes of GPU memory for one figure's textures. */
  readonly textureBudget: number;
  /** The most parts drawn. */
  readonly partCap: number;
}

export interface SelectionInput extends Limits {
  readonly figure: Figure;
  readonly display: Display;
  readonly supports: FormatSupport;
  /** Why parts are lost already, by id. */
  readonly lost: ReadonlyMap<string, Loss>;
}

export interface Selection {
  readonly parts: readonly DescribedPart[];
  readonly allocation: Allocation;
  readonly notes: readonly Note[];
}

const OVER_BUDGET: Loss = { cause: 'texture-budget', reason: 'it is over the texture budget' };

const isCover = ({ censor }: Part): boolean => censor === 'cover';

/** Covers first, then the rest of V, then her clothes. */
const urgency = (part: Part): number => (isCover(part) ? 0 : isClothing(part) ? 2 : 1);

const isBody = (part: Part): boolean =>
  part.censor === 'covered' || (part.section !== 'head' && !isClothing(part));

/** What the plan's own rule draws, given the losses and the view. */
function applyCensorship(
  { figure, display }: SelectionInput,
  lost: Iterable<string>,
): { parts: FigurePart[]; notes: Note[] } {
  const built = new Map([...figure.standby, ...figure.parts].map((part) => [part.id, part]));
  // A figure is plain data that anyone can filter, so its covers are checked against its plan.
  const absent = figure.plan.parts.filter((part) => isCover(part) && !built.has(part.id));
  const plan = {
    parts: [...figure.parts.map(({ planned }) => planned), ...absent],
    standby: figure.standby.map(({ planned }) => planned),
  };
  const gone = [...absent.map(({ id }) => id), ...lost];
  let { parts, notes } = partsToDraw(plan, gone);
  if (!display.body) {
    parts = parts.filter((part) => !isBody(part));
  } else if (isRevealing(display) && parts.some(({ censor }) => censor === 'covered')) {
    const covers = parts.filter(isCover);
    const safe = partsToDraw(plan, [...gone, ...covers.map(({ id }) => id)]).parts;
    const hasTwin = safe.some(({ censor }) => censor === 'twin');
    parts = hasTwin ? [...safe, ...covers] : safe;
    const message = `Exploded and section views ${hasTwin ? 'draw the censored skin' : 'leave the body out, as it has no censored skin'}.`;
    notes = [{ code: 'revealing-view', message }];
  }
  if (display.only) {
    const wanted = parts.filter(({ id }) => display.only?.includes(id));
    // Covered skin brings its covers, asked for or not.
    const needsCovers = wanted.some(({ censor }) => censor === 'covered');
    parts = parts.filter((part) => wanted.includes(part) || (needsCovers && isCover(part)));
  }
  return { parts: parts.map(({ id }) => built.get(id)!), notes: [...notes] };
}

function noteSizes({ uploads }: Allocation, side: number, refused: readonly string[]): Note[] {
  const notes: Note[] = [];
  for (const { texture, path, width, height } of uploads.values()) {
    if (width === texture.width || Math.max(texture.width, texture.height) <= LARGEST_SIDE)
      continue;
    const message = `${path} is ${texture.width}×${texture.height}, and is drawn at ${width}×${height}.`;
    notes.push({ code: 'texture-reduced', width, height, message, file: path });
  }
  if (side < LARGEST_SIDE) {
    const left = refused.length > 0 ? `, and ${refused.length} of them are left out` : '';
    const message = `To stay within the texture budget, maps are drawn at up to ${side} texels a side${left}.`;
    notes.push({ code: 'texture-budget', side, message });
  }
  return notes;
}

/** Decides what is drawn and at what size, before anything is made. It touches no GPU. */
export function selectParts(input: SelectionInput): Selection {
  const { figure, display, supports, partCap, textureBudget: budget } = input;
  const lost = new Map(input.lost);
  const surfacesOf = ({ chunks }: DescribedPart) =>
    display.mode === 'materials' ? chunks.map(({ surface }) => surface) : [];

  // Each loss can change what else draws, so go round until nothing more is lost.
  for (;;) {
    const lostBefore = lost.size;
    const visible = applyCensorship(input, lost.keys());
    const queue = visible.parts.toSorted((a, b) => urgency(a.planned) - urgency(b.planned));
    for (const { id } of queue.slice(partCap))
      lost.set(id, { cause: 'part-cap', reason: `it is past the cap of ${partCap} parts` });
    if (lost.size > lostBefore) continue;

    const parts = visible.parts.map((part) => describePart(part, figure.resources));
    let granted = emptyAllocation();
    for (const cover of parts.filter(({ part }) => isCover(part.planned))) {
      const grant = fitBudget(granted, surfacesOf(cover), { budget, supports, shrink: false });
      const fault = findCoverFault(cover) ?? (grant.refused.length > 0 && OVER_BUDGET);
      if (fault) lost.set(cover.part.id, fault);
      else granted = grant.allocation;
    }
    if (lost.size > lostBefore) continue;

    const others = parts.filter(({ part }) => !isCover(part.planned)).flatMap(surfacesOf);
    const { allocation, side, refused } = fitBudget(granted, others, {
      budget,
      supports,
      shrink: true,
    });
    const planned = [...figure.plan.parts, ...figure.plan.standby];
    const losses = planned
      .filter(({ id }) => lost.has(id))
      .map((part) => lossNote(part, lost.get(part.id)!));
    const materialNotes = display.mode === 'materials' ? parts.flatMap(({ notes }) => notes) : [];
    const notes = [
      ...losses,
      ...visible.notes,
      ...materialNotes,
      ...noteSizes(allocation, side, refused),
    ];
    return { parts, allocation, notes };
  }
}
