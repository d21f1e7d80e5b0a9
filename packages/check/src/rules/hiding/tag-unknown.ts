import { nearNames } from '@v/resolver/internal';
import { OTHER_TAGS } from '../../game-facts.js';
import { renameTo } from '../../words.js';
import type { Rule } from '../rule.js';
import { placedTags } from './tags.js';

/** Tags are free text, so only one that reads as an order, or nearly as a known one, is judged. */
const ORDER = /^(hide|force)/i;
const SHORTEST_TYPO = 8;

export const tagUnknown: Rule = {
  code: 'tag-unknown',
  severity: 'warning',
  summary: 'A visual tag is misspelt, in the wrong case, or defined by no `.xl` file at hand.',
  fix: 'Define it under overrides.tags in the .xl file, or name the mod that does as a requirement.',
  *find(survey) {
    const { tagMasks, areas, scores } = survey.game.rules;
    const known = [
      ...Object.keys(tagMasks),
      ...areas.flatMap(({ hiddenBy }) => hiddenBy),
      ...Object.keys(scores.tags),
      ...OTHER_TAGS,
    ];
    for (const { holder: _, ...place } of placedTags(survey)) {
      const { name } = place;
      if (known.includes(name)) continue;
      const isTypo = (tag: string): boolean =>
        tag.toLowerCase() === name.trim().toLowerCase() ||
        (Math.abs(tag.length - name.length) <= 2 &&
          (name.length >= SHORTEST_TYPO || ORDER.test(name)));
      const near = nearNames(name, known).filter(isTypo);
      if (near.length === 0 && !ORDER.test(name)) continue;
      yield {
        ...place,
        cause: 'unknown',
        near,
        fix: renameTo(near),
        message: `The tag "${name}" has no meaning to the game or to any .xl file at hand.`,
      };
    }
  },
};
