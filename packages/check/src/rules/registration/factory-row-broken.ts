import { nearNames } from '@v/resolver';
import { GENERIC_BASES } from '../../game-facts.js';
import { isGamePath } from '../../survey/territory.js';

import { faultOf, type Rule } from '../rule.js';
import { fieldPlace } from '../places.js';
import { ownFactories } from './factories.js';

export const factoryRowBroken: Rule = {
  code: 'factory-row-broken',
  severity: 'error',
  summary: 'No factory has a row for an `entityName`, or the row leads to no root entity.',
  fix: 'Point the row at the root entity, the .ent that lists the appearances.',
  async *find(survey) {
    const { noted, entities, hasGame } = survey;
    const factories = await ownFactories(survey);
    const names = factories.flatMap(({ rows }) => rows.map(({ name }) => name));
    const lacksFactory = noted('factory-unregistered').length > 0;
    const patches = survey.files.xlFiles.flatMap(({ xl }) =>
      xl.patches.map(({ source }) => source.text.toLowerCase()),
    );
    const roots = [...entities].filter(([path]) => !isGamePath(path) && !patches.includes(path));
    for (const sighting of noted('factory-row-broken')) {
      const { code, field, missing = '' } = sighting.note;
      if (field !== 'entityName') {
        yield {
          ...faultOf(sighting),
          ...(code === 'factory-row-repeated' && {
            severity: 'warning',
            fix: 'Rename one of the rows.',
          }),
        };
        continue;
      }
      // A factory that is unlisted or lost is the fault, and its rows are not.
      if (names.includes(missing)) continue;
      const [{ item }] = sighting.looks;
      const near = nearNames(missing, names);
      const [appearance] = item.appearanceName.split(/[!&]/);
      const root = roots.find(([, { appearances }]) =>
        appearances.some(({ name }) => name.split('&')[0] === appearance),
      );
      const isInherited =
        missing === '' && !hasGame && !GENERIC_BASES.has(item.record.base?.name ?? '');
      if (isInherited || (lacksFactory && near.length === 0)) continue;
      if (!hasGame && !root && (near.length === 0 || missing.startsWith('player_'))) {
        if (missing) survey.leaveUnchecked('entity', missing);
        continue;
      }
      const row = factories
        .flatMap(({ rows }) => rows)
        .find(({ path }) => path.toLowerCase() === root?.[0]);
      const meant = row ? [row.name] : near;
      const factory =
        factories.find(({ rows }) => rows.some(({ name }) => name === meant[0]))?.path ??
        'the factory';
      yield {
        ...faultOf(sighting),
        ...fieldPlace(survey, item.record, 'entityName'),
        near: meant,
        message: missing
          ? `No factory has a row for the entityName "${missing}".`
          : `${item.name} has no entityName.`,
        fix:
          meant.length > 0
            ? `Set entityName to "${meant[0]}", or rename that row in ${factory}.`
            : `Add a row "${missing}" to ${factory}, with the path of ${root?.[0] ?? 'the root entity'}.`,
      };
    }
  },
};
