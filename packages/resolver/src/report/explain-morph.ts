import { diagnoseMorphRules, dumpMorphRules } from '@v/body-plan';
import { toEquipped } from '@v/body-plan/internal';
import type { Planned } from '../plan/plan-game.js';
import type { Tracer } from '../tracer.js';

/** What `explain` takes for every morph rule. */
export const ALL_MORPH_RULES = 'morph-rules';

/**
 * Traces the rules for a morph or an equipment type, or all rules, with what became of each.
 * False when `name` selects none.
 */
export function traceMorphRules(name: string, planned: Planned, tracer: Tracer): boolean {
  const {
    plan,
    items,
    morphRules: { rules },
  } = planned;
  const isAll = name === ALL_MORPH_RULES;
  const worn = items.filter(({ id }) => plan.items.some((item) => item.id === id && item.visible));
  const lines = dumpMorphRules(rules);
  const diagnoses = diagnoseMorphRules(rules, worn.map(toEquipped));
  const selected = [...rules.entries()].filter(
    ([, { morph, equipmentType }]) => isAll || morph === name || equipmentType === name,
  );

  if (isAll && rules.length === 0) tracer.step('rules', 'none');
  for (const [index, { morph }] of selected) {
    const notes = plan.notes.filter((note) => 'rule' in note && note.rule === index);
    const { code, message } =
      notes.find((note) => note.code === 'morph-reserved') ?? diagnoses[index];
    tracer.step('rule', lines[index]);
    tracer.below().step(code, message);
    tracer.notes.push(...notes);
    if (code !== 'applied') continue;
    for (const { id, area, ruleMorphs } of plan.parts) {
      const isSet =
        area === rules[index].targetSlot && ruleMorphs.some((set) => set.morph === morph);
      if (isSet) tracer.below().step('set on', id);
    }
  }
  return isAll || selected.length > 0;
}
