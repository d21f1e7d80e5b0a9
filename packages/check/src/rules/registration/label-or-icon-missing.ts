import type { Rule } from '../rule.js';
import { missingIcons } from './icons.js';
import { missingLabels } from './labels.js';

export const labelOrIconMissing: Rule = {
  code: 'label-or-icon-missing',
  severity: 'warning',
  summary: 'A name, a description or an icon leads to nothing.',
  fix: 'Ship that file, or correct its path.',
  async *find(survey) {
    yield* missingLabels(survey);
    yield* missingIcons(survey);
  },
};
