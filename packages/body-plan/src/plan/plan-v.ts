import type { ItemDecision } from '../clothing/dress.js';
import type { WornItem } from '../clothing/item.js';
import type { Component } from '../component.js';
import { garmentScore } from '../layering/garment-score.js';
import { type Rules, RULES } from '../rules.js';
import { listCreatorParts } from './creator-parts.js';
import { resolveItemMorphs, unknownSlotNotes } from './item-morphs.js';
import { listParts, type PartContext } from './part-list.js';
import { withdrawCoveredSkin } from './parts-to-draw.js';
import type { Part, Plan, PlanInput } from './plan.js';
import { select } from './select-options.js';

function listMaskers(visible: readonly ItemDecision[], rules: Rules): WornItem[] {
  const outermost = ({ item, offset }: ItemDecision): number =>
    (item.components ?? []).reduce(
      (most, { name, visualTags }) =>
        Math.max(most, offset + garmentScore(name, visualTags, rules.scores)),
      Number.MIN_SAFE_INTEGER,
    );
  const masks = (tag: string): boolean => Object.hasOwn(rules.tagMasks, tag);
  return visible
    .filter(({ item }) => item.overrides?.length || item.definitionTags?.some(masks))
    .sort((a, b) => outermost(a) - outermost(b))
    .map(({ item }) => item);
}

/**
 * Every rule in one call: which parts draw, in which layers, with which masks and morphs, and
 * why. The same input gives the same plan, whatever the order of its items.
 */
export function planV(input: PlanInput, rules: Rules = RULES): Plan {
  const { gender, view = 'third-person', body = true, morphRules = [] } = input;
  const { dressed, arms, groups, options } = select(input, rules);
  const visible = dressed.items.filter((decision) => decision.visible);
  const notes = [...(input.notes ?? []), ...dressed.notes, ...(arms.note ? [arms.note] : [])];
  if (body && input.creator?.groups.length && !groups.some(({ section }) => section === 'body')) {
    const read = rules.groups.views[view].body;
    const message = `No body is planned: the creator has none of the body groups ${read.join(', ')}.`;
    notes.push({ code: 'body-group-missing', message, groups: read });
  }
  const maskers = listMaskers(visible, rules);
  const context: PartContext = { rules, maskers, ids: new Set(), omitted: [], notes };

  const creator = listCreatorParts(options, context);
  const worn = visible.map(({ item }) => item);
  notes.push(...unknownSlotNotes(morphRules, rules.areas, worn));
  const morphInfluences = resolveItemMorphs(morphRules, worn, creator.morphs, notes);
  const clothes: Part[] = [];
  for (const { item, visible: shows, reason, offset } of dressed.items) {
    if (!shows) {
      context.omitted.push({ owner: item.id, reason });
      continue;
    }
    const ruleMorphs = morphInfluences
      .filter(({ targetSlot }) => targetSlot === item.area)
      .map(({ morph, value }) => ({ morph, value }));
    const { id: name, components = [] } = item;
    const reasons = [reason];
    const owner = { name, section: 'item', components, reasons, item, offset, ruleMorphs } as const;
    clothes.push(...listParts(owner, context));
  }

  let parts: readonly Part[] = [...creator.parts, ...clothes, ...creator.covers];
  if (creator.exposed) {
    const drawn = withdrawCoveredSkin(parts, creator.twins, creator.twinsWhole, creator.exposed);
    const [note] = drawn.notes;
    const code = creator.twinsWhole ? 'censored-twin' : 'body-withdrawn';
    for (const { owner, component } of parts.filter((part) => !drawn.parts.includes(part))) {
      context.omitted.push({ owner, component, reason: { code, message: note.message } });
    }
    notes.push(note);
    parts = drawn.parts;
  }
  return {
    gender,
    view,
    body,
    uncensored: body && input.uncensored === true,
    feet: dressed.feet.state,
    sleeves: dressed.sleeves,
    arms: arms.state,
    groups,
    items: dressed.items.map(({ item: { id, area }, visible, reason }) => ({
      id,
      area,
      visible,
      reason,
    })),
    parts,
    standby: creator.twinsWhole && !creator.exposed ? creator.twins : [],
    omitted: context.omitted,
    morphs: creator.morphs,
    morphInfluences,
    notes,
  };
}

/**
 * A plan for meshes that belong to no record. They are layered by score and drawn as given:
 * none has a role in censorship. Each part's id is `loose/<name>`, with `#2` on a second of a name.
 */
export function planLoose(components: readonly Component[], rules: Rules = RULES): Plan {
  return planV({ gender: 'female', items: [{ id: 'loose', area: 'Outfit', components }] }, rules);
}
