import type { ItemLook } from '@v/resolver/internal';
import { faultFromNote } from '../from-notes.js';
import type { Rule } from '../rule.js';
import { placedTags } from './tags.js';

const FORCED = 'force_FlatFeet';
const FEET_TAGS = [FORCED, 'HighHeels', 'FlatShoes'];

const isFootwear = ({ area, outfitSlot }: ItemLook): boolean =>
  ['Feet', 'Other'].includes(area) || outfitSlot === 'Feet';

export const feetStateWrong: Rule = {
  code: 'feet-state-wrong',
  severity: 'warning',
  summary:
    'A feet tag is on an item that is not footwear, or `force_FlatFeet` reaches a masculine V.',
  fix: 'Put the tag on the feminine definition of the footwear only.',
  *find(survey) {
    for (const { holder: _, looks: all, ...place } of placedTags(survey)) {
      const { name } = place;
      if (!FEET_TAGS.includes(name)) continue;
      const elsewhere = all.filter((look) => !isFootwear(look));
      const male = all.filter(
        (look) => isFootwear(look) && look.state.gender === 'male' && look.components.length > 0,
      );
      if (elsewhere.length > 0) {
        yield {
          ...place,
          cause: 'not-footwear',
          looks: elsewhere,
          message: `${name} sets the feet only from an item in the Feet slot.`,
        };
      }
      if (name === FORCED && male.length > 0) {
        yield {
          ...place,
          cause: 'masculine',
          looks: male,
          message: `${FORCED} reaches a masculine V, whose feet then vanish.`,
        };
      }
    }
    for (const collected of survey.notesFor('feet-state-wrong')) {
      const message = `${collected.note.missing} does not exist, so the mesh for flat feet stands in.`;
      yield {
        ...faultFromNote(collected),
        cause: 'fallback',
        message,
        severity: 'info',
        fix: 'Nothing, if that mesh fits. Otherwise add one for these feet.',
      };
    }
  },
};
