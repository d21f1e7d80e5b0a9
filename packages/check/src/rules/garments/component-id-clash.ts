import { groupBy, unique } from '@v/resolver/internal';
import { listed } from '../../words.js';
import { componentPlace, ownComponents, ownDefinitions } from '../places.js';
import type { Rule } from '../rule.js';
import { clashes } from '../worn-together.js';

export const componentIdClash: Rule = {
  code: 'component-id-clash',
  severity: 'warning',
  summary: 'Two components that can be worn together share an `id`, or an `id` is odd.',
  fix: 'Generate a new, even id for it.',
  *find(survey) {
    for (const { looks } of ownDefinitions(survey)) {
      const drawn = looks[0].components.filter(
        ({ source, enabled }) => source.id !== 0n && enabled !== false,
      );
      for (const same of groupBy(drawn, ({ source }) => source.id).values()) {
        const names = unique(same.map(({ name }) => name));
        const { file } = same[0].data;
        if (names.length < 2 || !survey.files.supplies(file)) continue;
        yield {
          file,
          field: 'id',
          looks,
          message: `${listed(names)} share the id ${same[0].source.id}, which can tear a mesh apart.`,
          fix: 'Generate a new, even id for each.',
        };
      }
    }
    const own = ownComponents(survey).filter(({ component }) => component.source.id !== 0n);
    for (const worn of own.filter(({ component }) => component.source.id % 2n === 1n)) {
      yield { ...componentPlace(worn, 'id'), message: `The id of ${worn.component.name} is odd.` };
    }
    for (const [worn, other] of clashes(survey, own, ({ source }) => source.id)) {
      const message = `${worn.component.name} has the id of ${other.name} in ${other.data.file}, and the two can be worn together.`;
      yield {
        ...componentPlace(worn, 'id'),
        name: worn.component.name,
        cause: `${other.name} ${other.data.file}`,
        message,
      };
    }
  },
};
