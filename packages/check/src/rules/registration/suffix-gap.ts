import { parseSelector } from '@v/resolver/internal';
import { listed } from '../../words.js';
import { faultFromNote } from '../from-notes.js';
import { unlessOneGender } from '../one-gender.js';
import type { Rule } from '../rule.js';

export const suffixGap: Rule = {
  code: 'suffix-gap',
  severity: 'error',
  summary: 'The root entity has no appearance for one gender, camera or other suffix.',
  fix: 'Add a root appearance for those states. To draw nothing in one, tag the root EmptyAppearance:Male, :Female or :FPP.',
  *find(survey) {
    for (const collected of survey.notesFor('suffix-gap')) {
      const { looks, note } = collected;
      // A record that restates one of the game's keeps suffixes that cannot be seen.
      const isUnseen =
        !survey.hasGame && !looks[0].item.record.get('appearanceSuffixes', 'records');
      if (note.code !== 'suffix-gap' || looks[0].variant !== undefined || isUnseen) continue;
      const { base: name } = parseSelector(note.missing ?? '');
      const message = `No appearance of "${name}" fits V in these states. There are only ${listed(note.candidates)}.`;
      yield unlessOneGender(
        survey,
        { ...faultFromNote(collected), name, message },
        (meant) =>
          `If that is meant, tag the root entity EmptyAppearance:${meant === 'male' ? 'Female' : 'Male'}. Otherwise add a root appearance for those states.`,
      );
    }
  },
};
