import { lookup } from '../lookup.js';
import type { Reason } from '../reason.js';

export interface ScoreTable {
  /** By the two characters before the first underscore of a component's name. */
  readonly prefixes: Readonly<Record<string, number>>;
  readonly tags: Readonly<Record<string, number>>;
}

/** The game's values. */
export const SCORES: ScoreTable = {
  // prettier-ignore
  prefixes: {
    s0: 0, l0: 10, a0: 20, t0: 30, h0: 40,
    s1: 50, l1: 60, t1: 70, i1: 80, hh: 90, h1: 100, h2: 110, t2: 120,
  },
  tags: { PlayerBodyPart: -2000, Tight: -1000, Normal: 0, Large: 1000, XLarge: 2000 },
};

export const BODY_TAG = 'PlayerBodyPart';

const prefixOf = (componentName: string): string =>
  componentName[2] === '_' ? componentName.slice(0, 2) : '';

/** Tags never add up: the body's tag wins, else the first size tag. */
function countedTag(visualTags: readonly string[], table: ScoreTable): string {
  if (visualTags.includes(BODY_TAG)) return BODY_TAG;
  return visualTags.find((tag) => Object.hasOwn(table.tags, tag)) ?? '';
}

/**
 * How far out a component is worn: its prefix's value plus its size tag's. Higher is further out.
 *
 * @example garmentScore('t0_000_pma_base__full', ['PlayerBodyPart']); // -1970
 */
export function garmentScore(
  componentName: string,
  visualTags: readonly string[] = [],
  table: ScoreTable = SCORES,
): number {
  return (
    (lookup(table.prefixes, prefixOf(componentName)) ?? 0) +
    (lookup(table.tags, countedTag(visualTags, table)) ?? 0)
  );
}

/** A prefix that ends in 0 marks the body, which neither squeezes nor is squeezed. */
export function isBodyClass(componentName: string): boolean {
  return prefixOf(componentName)[1] === '0';
}

export interface ScoreExplanation {
  readonly score: number;
  /** Such as `t1`; empty when the name has none that the table lists. */
  readonly prefix: string;
  /** The one tag that counts, or empty. */
  readonly tag: string;
  /** Size tags that lost to `tag`. */
  readonly ignoredTags: readonly string[];
  readonly reason: Reason;
}

/** `garmentScore` with its terms. */
export function explainGarmentScore(
  componentName: string,
  visualTags: readonly string[] = [],
  table: ScoreTable = SCORES,
): ScoreExplanation {
  const written = prefixOf(componentName);
  const prefixValue = lookup(table.prefixes, written);
  const tag = countedTag(visualTags, table);
  const tagScore = lookup(table.tags, tag) ?? 0;
  const prefixTerm = written ? `${prefixValue ?? 0} for ${written}_` : '0 for no prefix';
  return {
    score: garmentScore(componentName, visualTags, table),
    prefix: prefixValue === undefined ? '' : written,
    tag,
    ignoredTags: visualTags.filter((other) => other !== tag && Object.hasOwn(table.tags, other)),
    reason: {
      code: 'garment-score',
      prefixScore: prefixValue ?? 0,
      tagScore,
      message: tag ? `${prefixTerm}, ${tagScore} for ${tag}` : prefixTerm,
    },
  };
}
