import { formatTweakId, tweakId } from '@v/formats';
import { CONSTANTS } from '@v/resolver';
import { GENERIC_BASES, nearNames } from '@v/resolver/internal';
import { renameTo } from '../../words.js';
import { fieldPlace } from '../places.js';
import type { Rule } from '../rule.js';

const OUTFIT_PREFIX = 'OutfitSlots.';
const BASE_SLOTS = new Set(Object.keys(CONSTANTS.slotAreas).map((name) => tweakId(name)));

export const outfitSlotOrder: Rule = {
  code: 'outfit-slot-order',
  severity: 'warning',
  summary:
    'An outfit slot replaces or precedes the base slot, is one of several, or does not exist.',
  fix: 'Keep the base slot first, and add one outfit slot with "- !append OutfitSlots.…".',
  *find(survey) {
    const known = Object.keys(survey.game.rules.outfitSlots).map((slot) => OUTFIT_PREFIX + slot);
    for (const { name: item, record, looks } of survey.items) {
      const slots = record.get('placementSlots', 'records') ?? [];
      const names = slots.map(({ id, name }) => name ?? formatTweakId(id));
      const outfit = names.filter((name) => name.startsWith(OUTFIT_PREFIX));
      if (outfit.length === 0) continue;
      const place = { ...fieldPlace(survey, record, 'placementSlots'), looks };
      const edits = survey.game.install.tweaks
        .editsOf(record.id)
        .filter(({ field }) => field === 'placementSlots');
      const isAppended = edits.every(
        ({ value }) =>
          value.kind === 'list' && value.items.every(({ tag }) => tag.startsWith('!append')),
      );
      // An unknown base brings a slot that cannot be seen.
      const isUnseen = !survey.hasGame && isAppended && !GENERIC_BASES.has(record.base?.name ?? '');
      if (!BASE_SLOTS.has(slots[0].id) && !isUnseen) {
        yield {
          ...place,
          name: item,
          cause: `first ${names[0]}`,
          message: `The first slot of ${item} is ${names[0]}, so only EquipmentEx can equip it.`,
        };
      } else if (new Set(outfit).size > 1) {
        yield {
          ...place,
          name: item,
          cause: 'several',
          message: `${item} has ${outfit.length} outfit slots, and only the last counts.`,
        };
      }
      for (const name of outfit.filter((slot) => !known.includes(slot))) {
        const near = nearNames(name, known);
        yield {
          ...place,
          name,
          cause: 'unknown',
          near,
          fix: renameTo(near),
          message: `EquipmentEx has no slot ${name}.`,
        };
      }
    }
  },
};
