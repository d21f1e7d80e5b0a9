import type { WornItem } from '../clothing/item.js';
import { type DiagnosedItem, diagnoseTarget } from '../morphs/diagnose.js';
import { type MorphInfluence, type MorphRule, resolveMorphRules } from '../morphs/morph-rules.js';
import type { Note } from '../note.js';

function asEquipped({ area, equipmentType = '', components = [] }: WornItem): DiagnosedItem {
  const known = components.every((component) => component.morphNames);
  const meshes = known ? components.map((component) => component.morphNames ?? []) : undefined;
  return { slot: area, equipmentType, meshes };
}

/** The influences that reach a visible item. Those that name a morph in vain leave a note. */
export function resolveItemMorphs(
  rules: readonly MorphRule[],
  visible: readonly WornItem[],
  creatorMorphs: readonly string[],
  notes: Note[],
): MorphInfluence[] {
  if (!rules.length) return [];
  const equipped = visible.map(asEquipped);
  return resolveMorphRules(rules, equipped).filter((influence) => {
    const { morph, winner } = influence;
    const fault =
      morph === 'GarmentSupport' || creatorMorphs.includes(morph)
        ? ({ code: 'morph-reserved', message: `${morph} is not for rules to set` } as const)
        : diagnoseTarget(influence, equipped);
    if (fault && fault.code !== 'target-slot-empty') {
      const { rule } = winner;
      notes.push({ code: fault.code, rule, message: `Morph rule ${rule + 1}: ${fault.message}` });
    }
    return !fault;
  });
}
