import type { Rule } from '../rule.js';
import { placedTags } from './tags.js';

/** These set the feet from anywhere, and mask only as well. */
const FEET_TAGS = ['HighHeels', 'FlatShoes'];

export const hideTagMisplaced: Rule = {
  code: 'hide-tag-misplaced',
  severity: 'warning',
  summary: 'A tag that masks chunks is on an `.ent` or a record, where it masks nothing.',
  fix: 'Move the tag to the visualTags of the definition in the .app.',
  *find(survey) {
    for (const { holder, looks: all, ...place } of placedTags(survey)) {
      const { name } = place;
      if (
        holder === 'definition' ||
        FEET_TAGS.includes(name) ||
        !Object.hasOwn(survey.game.rules.tagMasks, name)
      )
        continue;
      const looks = all.filter(({ definitionTags }) => definitionTags?.includes(name) === false);
      if (looks.length > 0)
        yield {
          ...place,
          cause: 'misplaced',
          looks,
          message: `${name} masks chunks only from a definition, so here it hides nothing.`,
        };
    }
  },
};
