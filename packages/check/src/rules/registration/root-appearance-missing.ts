import { lacksMark } from '../appearances/dynamic-tag-missing.js';
import { faultOf, type Rule } from '../rule.js';

export const rootAppearanceMissing: Rule = {
  code: 'root-appearance-missing',
  severity: 'error',
  summary: "An `appearanceName` matches none of the root entity's appearances.",
  fix: 'Use the name of one of the appearances of the root entity, or add one of this name.',
  *find(survey) {
    for (const sighting of survey.noted('root-appearance-missing')) {
      if (!lacksMark(survey, sighting.looks[0])) yield faultOf(sighting);
    }
  },
};
