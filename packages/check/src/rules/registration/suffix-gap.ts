import { faultOf, type Rule } from '../rule.js';

export const suffixGap: Rule = {
  code: 'suffix-gap',
  severity: 'error',
  summary: 'The root entity has no appearance for one gender, camera or other suffix.',
  fix: 'Add a root appearance for those states. To draw nothing in one, tag the root EmptyAppearance:Male, :Female or :FPP.',
  *find({ noted, hasGame }) {
    for (const sighting of noted('suffix-gap')) {
      const { looks, note } = sighting;
      // A record that restates one of the game's keeps suffixes that cannot be seen.
      const isUnseen = !hasGame && !looks[0].item.record.get('appearanceSuffixes', 'records');
      if (looks[0].variant !== undefined || isUnseen) continue;
      const [name] = (note.missing ?? '').split('&');
      const present = note.message.replace(/^.*, only /, '');
      const message = `No appearance of "${name}" fits V in these states. There are only ${present}`;
      yield { ...faultOf(sighting), name, message };
    }
  },
};
