import type { ReasonOf } from '../reason.js';
import {
  type EquippedItem,
  matchesItem,
  type MorphInfluence,
  type MorphRule,
  resolveMorphRules,
} from './morph-rules.js';

export interface DiagnosedItem extends EquippedItem {
  /** The morph names of each of the item's meshes. Leave it out to skip those checks. */
  readonly meshes?: readonly (readonly string[])[];
}

type TargetFault = ReasonOf<'target-slot-empty' | 'no-mesh' | 'morph-missing'>;

export type MorphDiagnosis =
  TargetFault | ReasonOf<'applied' | 'slot-empty' | 'type-mismatch' | 'replaced' | 'outweighed'>;

/** Why the target cannot take the morph, if it cannot. */
export function diagnoseTarget(
  { targetSlot, morph }: Pick<MorphRule, 'targetSlot' | 'morph'>,
  equipped: readonly DiagnosedItem[],
): TargetFault | undefined {
  const targets = equipped.filter((item) => item.slot === targetSlot);
  if (!targets.length) {
    return {
      code: 'target-slot-empty',
      slot: targetSlot,
      message: `nothing is worn in ${targetSlot}`,
    };
  }
  if (targets.some((item) => !item.meshes)) return undefined;
  const meshes = targets.flatMap((item) => item.meshes ?? []);
  if (!meshes.length)
    return { code: 'no-mesh', slot: targetSlot, message: `the item in ${targetSlot} has no mesh` };
  if (meshes.some((names) => names.includes(morph))) return undefined;
  const near = meshes.flat().find((name) => name.toLowerCase() === morph.toLowerCase());
  return {
    code: 'morph-missing',
    slot: targetSlot,
    morph,
    message: `no mesh in ${targetSlot} has the morph ${morph}${near ? `; one has ${near}` : ''}`,
  };
}

function diagnoseContest(
  index: number,
  { winner, losers, reason }: MorphInfluence,
): MorphDiagnosis {
  if (winner.rule === index) return { code: 'applied', message: reason.message };
  return losers.some((claim) => claim.rule === index)
    ? { code: 'outweighed', winner: winner.rule, message: reason.message }
    : { code: 'replaced', message: 'a later rule sets the same morph for the same item' };
}

/** For each rule, in order: that it applied, or the first thing that stopped it. */
export function diagnoseMorphRules(
  rules: readonly MorphRule[],
  equipped: readonly DiagnosedItem[],
): MorphDiagnosis[] {
  const influences = resolveMorphRules(rules, equipped);
  return rules.map((rule, index) => {
    const sources = equipped.filter((item) => item.slot === rule.slot);
    if (!sources.length)
      return { code: 'slot-empty', slot: rule.slot, message: `nothing is worn in ${rule.slot}` };
    const influence = influences.find(
      ({ targetSlot, morph }) => targetSlot === rule.targetSlot && morph === rule.morph,
    );
    if (!influence || !sources.some((item) => matchesItem(rule, item))) {
      const types = sources.map((item) => item.equipmentType);
      const worn = types.map((type) => type || 'an item with no type').join(', ');
      return { code: 'type-mismatch', types, message: `${worn} is not a ${rule.equipmentType}` };
    }
    return diagnoseTarget(rule, equipped) ?? diagnoseContest(index, influence);
  });
}
