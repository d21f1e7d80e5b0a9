import { GENERIC_BASES, nearNames } from '@v/resolver/internal';
import { isGamePath } from '../../game-facts.js';
import { faultFromNote } from '../from-notes.js';
import { fieldPlace } from '../places.js';
import { type Rule, warningUnless } from '../rule.js';
import { ownFactories } from './factories.js';

export const factoryRowBroken: Rule = {
  code: 'factory-row-broken',
  severity: 'error',
  summary: 'No factory has a row for an `entityName`, or the row leads to no root entity.',
  fix: 'Point the row at the root entity, the .ent that lists the appearances.',
  async *find(survey) {
    const { notesFor, entities, hasGame } = survey;
    const factories = await ownFactories(survey);
    const names = factories.flatMap(({ rows }) => rows.map(({ name }) => name));
    const lacksFactory = notesFor('factory-unregistered').length > 0;
    const patches = survey.files.xlFiles.flatMap(({ xl }) =>
      xl.patches.map(({ source }) => source.text.toLowerCase()),
    );
    const roots = [...entities].filter(([path]) => !isGamePath(path) && !patches.includes(path));
    for (const collected of notesFor('factory-row-broken')) {
      const { code, field, missing = '' } = collected.note;
      if (field !== 'entityName') {
        yield {
          ...faultFromNote(collected),
          ...(code === 'factory-row-repeated' && {
            severity: 'warning',
            fix: 'Rename one of the rows.',
          }),
        };
        continue;
      }
      // A factory that is unlisted or lost is the fault, and its rows are not.
      if (names.includes(missing)) continue;
      const [{ item }] = collected.looks;
      const near = nearNames(missing, names);
      const [appearance] = item.appearanceName.split(/[!&]/);
      const root = roots.find(([, { appearances }]) =>
        appearances.some(({ name }) => name.split('&')[0] === appearance),
      );
      const isInherited =
        missing === '' && !hasGame && !GENERIC_BASES.has(item.record.base?.name ?? '');
      if (isInherited || (lacksFactory && near.length === 0)) continue;
      // The game's own rows start with `player_`. Any other could be a row of another mod.
      const isGames = missing.startsWith('player_');
      const isUncertain = !hasGame && !root && (near.length === 0 || isGames);
      if (isUncertain && (isGames || missing === '' || factories.length === 0)) {
        if (missing) survey.unchecked.add('entity', missing);
        continue;
      }
      const row = factories
        .flatMap(({ rows }) => rows)
        .find(({ path }) => path.toLowerCase() === root?.[0]);
      const meant = row ? [row.name] : near;
      const holder = factories.find(({ rows }) => rows.some(({ name }) => name === meant[0]));
      const factory = (holder ?? factories.at(0))?.path ?? 'the factory';
      yield {
        ...faultFromNote(collected),
        ...fieldPlace(survey, item.record, 'entityName'),
        near: meant,
        severity: warningUnless(!isUncertain),
        message: missing
          ? `No factory ${hasGame ? 'has' : 'of the mod has'} a row for the entityName "${missing}".`
          : `${item.name} has no entityName.`,
        fix:
          meant.length > 0
            ? `Set entityName to "${meant[0]}", or rename that row in ${factory}.`
            : `Add a row "${missing}" to ${factory}, with the path of ${root?.[0] ?? 'the root entity'}.`,
      };
    }
  },
};
