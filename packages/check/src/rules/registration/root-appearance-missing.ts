import { unique } from '@v/resolver/internal';
import { listed } from '../../words.js';
import { nameWithBang } from '../appearances/dynamic-tag-missing.js';
import { faultFromNote } from '../from-notes.js';
import type { Rule } from '../rule.js';

export const rootAppearanceMissing: Rule = {
  code: 'root-appearance-missing',
  severity: 'error',
  summary: "An `appearanceName` matches none of the root entity's appearances.",
  fix: 'Use the name of one of the appearances of the root entity, or add one of this name.',
  *find(survey) {
    for (const collected of survey.notesFor('root-appearance-missing')) {
      const [look] = collected.looks;
      if (nameWithBang(survey, look)) continue;
      const fault = faultFromNote(collected);
      const root = survey.entities.get(look.rootEntity?.toLowerCase() ?? '');
      const names = unique(root?.appearances.map(({ name }) => `"${name.split('&')[0]}"`) ?? []);
      if (look.item.appearanceName === '') {
        yield {
          ...fault,
          message: `${look.item.name} has no appearanceName.`,
          fix: `Give it one of ${listed(names)}.`,
          name: look.item.name,
          cause: 'no-name',
        };
        continue;
      }
      yield {
        ...fault,
        fix:
          fault.fix ??
          (root && `Add one of that name to the root entity, which has ${listed(names)}.`),
      };
    }
  },
};
