import type { Area } from '../clothing/areas.js';
import type { WornItem } from '../clothing/item.js';
import { type DiagnosedItem, diagnoseTarget } from '../morphs/diagnose.js';
import { type MorphInfluence, type MorphRule, resolveMorphRules } from '../morphs/morph-rules.js';
import { sameButForCase } from '../lookup.js';
import type { Note } from '../note.js';

/** An item as morph rules see it. */
export function toEquipped({ area, equipmentType = '', components = [] }: WornItem): DiagnosedItem {
  const known = components.every((component) => component.morphNames);
  const meshes = known ? components.map((component) => component.morphNames ?? []) : undefined;
  return { slot: area, equipmentType, meshes };
}

/** A note for each slot that is neither an area nor in use, since its rule can never apply. */
export function unknownSlotNotes(
  rules: readonly MorphRule[],
  areas: readonly Area[],
  worn: readonly WornItem[],
): Note[] {
  const names = areas.map(({ name }) => name);
  const isKnown = (slot: string): boolean =>
    names.includes(slot) || worn.some(({ area }) => area === slot);
  return rules.flatMap(({ slot, targetSlot }, rule) =>
    [...new Set([slot, targetSlot])].flatMap((missing): Note | [] => {
      if (isKnown(missing)) return [];
      const message = `Morph rule ${rule + 1} never applies: "${missing}" is not one of ${names.join(', ')}.`;
      return {
        code: 'morph-slot-unknown',
        message,
        rule,
        missing,
        near: sameButForCase(missing, names),
      };
    }),
  );
}

/** The influences that reach a visible item. Those that name a morph in vain leave a note. */
export function resolveItemMorphs(
  rules: readonly MorphRule[],
  visible: readonly WornItem[],
  creatorMorphs: readonly string[],
  notes: Note[],
): MorphInfluence[] {
  if (!rules.length) return [];
  const equipped = visible.map(toEquipped);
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
