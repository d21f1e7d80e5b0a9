import { compareText } from '../lookup.js';
import { PlanError } from '../plan-error.js';
import type { Reason } from '../reason.js';

/** "An item of this type in this slot sets that morph on the item in the target slot." */
export interface MorphRule {
  /** Dotted; `Gloves` also matches `Gloves.Open`, in any letter case. */
  readonly equipmentType: string;
  readonly slot: string;
  readonly targetSlot: string;
  readonly morph: string;
  /** Any finite number; it is not clamped. */
  readonly value: number;
}

export interface EquippedItem {
  readonly slot: string;
  readonly equipmentType: string;
}

/** What one item asks of one morph. */
export interface MorphClaim extends EquippedItem {
  /** The rule's index. */
  readonly rule: number;
  readonly value: number;
}

export interface MorphInfluence {
  readonly targetSlot: string;
  readonly morph: string;
  readonly value: number;
  readonly winner: MorphClaim;
  /** Other items' claims, strongest first. */
  readonly losers: readonly MorphClaim[];
  readonly reason: Reason;
}

/** Whether an item's type is a rule's, or one of its dotted descendants. */
export function matchesType(ruleType: string, itemType: string): boolean {
  return `${itemType}.`.toLowerCase().startsWith(`${ruleType}.`.toLowerCase());
}

export function matchesItem(rule: MorphRule, item: EquippedItem): boolean {
  return rule.slot === item.slot && matchesType(rule.equipmentType, item.equipmentType);
}

/** Segment by segment, so that a parent sorts before its children. */
function compareTags(a: string, b: string): number {
  const key = (tag: string): string => tag.toLowerCase().replaceAll('.', '\0');
  return compareText(key(a), key(b)) || compareText(a, b);
}

function strongestFirst(a: MorphClaim, b: MorphClaim): number {
  return (
    Math.abs(b.value) - Math.abs(a.value) ||
    compareTags(a.slot, b.slot) ||
    compareTags(a.equipmentType, b.equipmentType)
  );
}

function whyItWon(winner: MorphClaim, runnerUp: MorphClaim | undefined, matches: number): Reason {
  const won = `${winner.value} from ${winner.slot}`;
  if (!runnerUp) {
    return matches > 1
      ? { code: 'later-rule', matches, message: `${won}: the last of ${matches} matching rules` }
      : { code: 'only-rule', message: `${won}: the only matching rule` };
  }
  const loserSlot = runnerUp.slot;
  const lost = `${runnerUp.value} from ${loserSlot}`;
  return Math.abs(winner.value) === Math.abs(runnerUp.value)
    ? {
        code: 'alphabetical-tie',
        loserSlot,
        message: `${won} ties with ${lost}; its slot sorts first`,
      }
    : {
        code: 'largest-magnitude',
        loserSlot,
        message: `${won} is larger in magnitude than ${lost}`,
      };
}

/**
 * The morph weights that an outfit asks for, sorted by target slot and morph. Within one item
 * the later rule wins; between items the largest magnitude does. Equip order never matters.
 */
export function resolveMorphRules(
  rules: readonly MorphRule[],
  equipped: readonly EquippedItem[],
): readonly MorphInfluence[] {
  const contests = new Map<string, { claims: Map<EquippedItem, MorphClaim>; matches: number }>();
  rules.forEach((rule, index) => {
    if (!Number.isFinite(rule.value)) {
      throw new PlanError('bad-morph-rule', `rule ${index + 1}: ${rule.value} is not a weight`);
    }
    for (const item of equipped) {
      if (!matchesItem(rule, item)) continue;
      const key = `${rule.targetSlot}\0${rule.morph}`;
      const contest = contests.get(key) ?? { claims: new Map(), matches: 0 };
      contests.set(key, contest);
      contest.matches++;
      const { slot, equipmentType } = item;
      // Adding 0 turns -0, which JSON cannot hold, into 0.
      contest.claims.set(item, { slot, equipmentType, rule: index, value: rule.value + 0 });
    }
  });
  return [...contests]
    .sort(([a], [b]) => compareText(a, b))
    .map(([, { claims, matches }]) => {
      const [winner, ...losers] = [...claims.values()].sort(strongestFirst);
      const { targetSlot, morph } = rules[winner.rule];
      const reason = whyItWon(winner, losers[0], matches);
      return { targetSlot, morph, value: winner.value, winner, losers, reason };
    });
}

/** One numbered line per rule, in the order that they apply. */
export function dumpMorphRules(rules: readonly MorphRule[]): string[] {
  return rules.map(
    (rule, index) =>
      `${index + 1}. ${rule.equipmentType} in ${rule.slot} sets ${rule.morph} = ${rule.value} on ${rule.targetSlot}`,
  );
}
